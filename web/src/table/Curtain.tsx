import type { Snapshot } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { ShortName } from "../parts/ShortName";
import { useSteady } from "../parts/useSteady";
import { useTapGuard } from "../parts/useTapGuard";
import { heldSeats, namesAt } from "../session/seating";
import "./curtain.css";

/** It can fall under a finger that was on its way to a card, and a wrong tap shows a hand. */
const FALLING_SECONDS = 0.8;

interface Props {
  table: Snapshot;
  /** The seat at this device that should have it next, if any. */
  wanted: number | null;
  onLift: (seat: number) => void;
}

/** Stands in for a secret hand when several people hold one device. Any of them may look. */
export function Curtain({ table, wanted, onLift }: Props) {
  const names = namesAt(table);
  const guard = useSteady(wanted, FALLING_SECONDS);
  useTapGuard(wanted);

  function iAm(seat: number) {
    const lift = guard(() => onLift(seat));
    const name = names[seat] ?? "";
    return (
      <button
        key={seat}
        type="button"
        class={seat === wanted ? "button primary" : "button quiet"}
        aria-disabled={!lift}
        onClick={lift}
      >
        {seat === wanted && (
          <Avatar seat={seat} name={name} bot={false} look={table.seats[seat]?.look} />
        )}
        <span>I am</span> <ShortName names={names} seat={seat} />
      </button>
    );
  }

  const others = heldSeats(table).filter((seat) => seat !== wanted);
  return (
    <section class="curtain panel paper" aria-label="Hidden hands">
      <h2>{wanted === null ? "Hands are hidden" : `Pass the phone to ${names[wanted]}`}</h2>
      {wanted !== null && iAm(wanted)}
      <div>{others.map(iAm)}</div>
    </section>
  );
}
