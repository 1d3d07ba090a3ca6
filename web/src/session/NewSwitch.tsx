import { useId, useState } from "preact/hooks";
import { useAttempt } from "../parts/useAttempt";
import { heldSeats, namesAt } from "./seating";
import type { Session } from "./useSession";
import "./newSwitch.css";

/** "I'm new", for each seat at this device. */
export function NewSwitch({ session }: { session: Session }) {
  const { table } = session;
  const about = useId();
  const seats = table.mode === "table" && table.status !== "over" ? heldSeats(table) : [];
  if (seats.length === 0) return null;
  return (
    <div class="new-switch">
      {seats.map((seat) => (
        <Switch
          key={seat}
          session={session}
          seat={seat}
          label={seats.length > 1 ? `${namesAt(table)[seat]} is new` : "I’m new"}
          about={about}
        />
      ))}
      <p id={about} class="fine-print">
        Says what you can do, explains what you cannot, and asks before a plain blunder. The others
        see that it is on.
      </p>
    </div>
  );
}

function Switch(props: { session: Session; seat: number; label: string; about: string }) {
  const { session, seat, label, about } = props;
  const { attempt } = useAttempt();
  // The box shows the wish at once, and goes back if the table does not take it.
  const [wish, setWish] = useState<{ on: boolean } | null>(null);
  const on = wish?.on ?? session.table.seats[seat]?.is_new ?? false;

  async function flip() {
    if (wish) return setWish({ ...wish });
    setWish({ on: !on });
    await attempt(() => session.act({ type: "set_new", seat, on: !on }));
    setWish(null);
  }

  return (
    <label class="switch-field">
      <input type="checkbox" checked={on} aria-describedby={about} onChange={flip} />
      {label}
    </label>
  );
}
