import type { Snapshot } from "../api/types";
import { heldSeats, namesAt } from "../session/seating";

interface Props {
  table: Snapshot;
  /** The seat at this device whose turn it is, if any. */
  wanted: number | null;
  onLift: (seat: number) => void;
}

/** Stands in for a secret hand when several people hold one device. Any of them may look. */
export function Curtain({ table, wanted, onLift }: Props) {
  const names = namesAt(table);
  const seats = heldSeats(table).sort((a, b) => Number(b === wanted) - Number(a === wanted));
  return (
    <section class="curtain panel paper" aria-label="Hidden hands">
      <h2>{wanted === null ? "Hands are hidden" : `Pass the phone to ${names[wanted]}`}</h2>
      <div>
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class={seat === wanted ? "button primary" : "button quiet"}
            onClick={() => onLift(seat)}
          >
            I am {names[seat]}
          </button>
        ))}
      </div>
    </section>
  );
}
