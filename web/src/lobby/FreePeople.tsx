import type { PersonInfo } from "../api/types";
import { Avatar } from "../parts/Avatar";
import { Pictured } from "../parts/Pictured";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { heldSeats } from "../session/seating";
import type { Session } from "../session/useSession";

/** Those in no game whom this device may seat: its own people, or anyone if it hosts a night. */
export function FreePeople({ session, people }: { session: Session; people: PersonInfo[] }) {
  const { table } = session;
  const { attempt } = useAttempt();
  // With no seat yet, a device's own people are offered under "Take a seat".
  const free = people.filter(
    (person) =>
      person.table === null &&
      (person.you ? heldSeats(table).length > 0 : table.host && table.room.is_night),
  );
  if (free.length === 0) return null;
  return (
    <Settling after={free.length}>
      <p class="fine-print">Free to play:</p>
      <div class="lobby-free">
        {free.map(({ id, name, look }, place) => (
          <button
            key={id}
            type="button"
            class="button quiet"
            onClick={() => attempt(() => session.act({ type: "seat_person", person: id }))}
          >
            <Avatar seat={place} name={name} bot={false} look={look} />
            <Pictured name={`Seat ${name}`}>
              <span class="clipped">+ {name}</span>
            </Pictured>
          </button>
        ))}
      </div>
    </Settling>
  );
}
