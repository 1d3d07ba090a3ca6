/** For games with secret hands, when several people hold one device. */

import type { Snapshot } from "../../api/types";
import { heldSeats, namesAt } from "../seating";

export function Curtain({ name, onLift }: { name: string; onLift: () => void }) {
  return (
    <div class="notice panel paper stack">
      <h2>Pass the phone to {name}</h2>
      <p>Everyone else, no peeking.</p>
      <button type="button" class="button primary large" onClick={onLift}>
        I am {name}
      </button>
    </div>
  );
}

interface Props {
  table: Snapshot;
  shown: number | null;
  onChoose: (seat: number) => void;
}

/** Lets someone take the device out of turn. */
export function SeatSwitch({ table, shown, onChoose }: Props) {
  const names = namesAt(table);
  return (
    <nav class="seat-switch" aria-label="People on this device">
      {heldSeats(table).map((seat) => (
        <button
          key={seat}
          type="button"
          class={seat === shown ? "button primary" : "button quiet"}
          aria-pressed={seat === shown}
          onClick={() => onChoose(seat)}
        >
          <span class="clipped">{names[seat]}</span>
        </button>
      ))}
    </nav>
  );
}
