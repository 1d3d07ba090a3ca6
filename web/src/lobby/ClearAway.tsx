import { useState } from "preact/hooks";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import type { Session } from "../session/useSession";

/** The host's way out of a game that will not be played after all. */
export function ClearAway({ session: { table, act } }: { session: Session }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        Clear this table away
      </button>
      {asking && (
        <Dialog title="Clear the table away?" onClose={close}>
          <Confirm
            yes="Clear it away"
            no="Keep it"
            onYes={() => act({ type: "abandon" })}
            onClose={close}
          >
            <p>
              This game will not be played, and its code stops working.
              {table.room.is_night && " Everyone here goes back to the night."}
            </p>
          </Confirm>
        </Dialog>
      )}
    </>
  );
}
