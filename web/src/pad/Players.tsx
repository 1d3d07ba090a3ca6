import { sendLatecomer } from "../api/pads";
import type { Presence } from "../api/types";
import { Dialog } from "../parts/Dialog";
import { SeatAvatar } from "../parts/SeatAvatar";
import { NameForm } from "../session/NameForm";
import { namesAt } from "../session/seating";
import type { Session } from "../session/useSession";
import type { PadOutbox } from "./useOutbox";

interface Props {
  session: Session;
  presence: Presence[];
  outbox: PadOutbox;
  onClose: () => void;
}

/** Joining late, leaving early and coming back. */
export function Players({ session, presence, outbox, onClose }: Props) {
  const { code } = session.table;
  const add = (name: string) =>
    session.send((tokens) => sendLatecomer(code, tokens, name)).then(onClose);

  function enter(entry: string) {
    onClose();
    outbox.enter(entry);
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      <div class="stack">
        <ul class="pad-players bare-list">
          {namesAt(session.table).map((name, seat) => {
            const [verb, label] =
              presence[seat] === "here" ? ["leave", "leaves"] : ["join", "comes back"];
            return (
              <li key={seat}>
                <SeatAvatar seat={seat} />
                <strong class="clipped">{name}</strong>
                <button
                  type="button"
                  class="button"
                  aria-label={`${name} ${label}`}
                  onClick={() => enter(`${verb} ${seat}`)}
                >
                  {verb === "leave" ? "Leave" : "Come back"}
                </button>
              </li>
            );
          })}
        </ul>
        {outbox.waiting.length > 0 ? (
          <p>Someone new can join once the waiting entries are on the sheet.</p>
        ) : (
          <NameForm label="Someone new" verb="Join" submit={add} />
        )}
        <p class="fine-print">
          A newcomer sits last in the order. The score of someone who leaves stands.
        </p>
      </div>
    </Dialog>
  );
}
