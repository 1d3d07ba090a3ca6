import type { Look } from "../api/types";
import "./avatar.css";

/** Stepping by the golden angle keeps neighbours' colours far apart, however many sit down. */
const HUE_STEP = 137.5;

interface Props {
  seat: number;
  name: string;
  bot: boolean;
  look?: Look | null | undefined;
}

/** A player's counter: an initial, or a robot's face, in the seat's own colour. */
export function Avatar({ seat, name, bot }: Props) {
  return (
    <span class="avatar" style={{ "--hue": (8 + seat * HUE_STEP) % 360 }} aria-hidden="true">
      {bot ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect x="4" y="8" width="16" height="12" rx="3.5" />
          <path d="M12 8V4.5M9 12.5v1M15 12.5v1M10 17h4M1.5 13v2M22.5 13v2" />
          <circle cx="12" cy="3.5" r="1" />
        </svg>
      ) : (
        [...name][0]?.toUpperCase()
      )}
    </span>
  );
}
