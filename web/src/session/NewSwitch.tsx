import { heldSeats, namesAt } from "./seating";
import type { Session } from "./useSession";

/** "I'm new", for each seat at this device. */
export function NewSwitch({ session }: { session: Session }) {
  const { table } = session;
  const seats = table.mode === "table" && table.status !== "over" ? heldSeats(table) : [];
  return (
    <>
      {seats.map((seat) => (
        <label key={seat} class="switch-field">
          <input
            type="checkbox"
            checked={table.seats[seat]?.is_new}
            onChange={({ currentTarget }) =>
              session.act({ type: "set_new", seat, on: currentTarget.checked })
            }
          />
          {seats.length > 1 ? `${namesAt(table)[seat]} is new` : "I’m new"}
        </label>
      ))}
    </>
  );
}
