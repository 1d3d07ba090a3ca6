import { useState } from "preact/hooks";
import { getEntries } from "../api/pads";
import type { Entry, Snapshot } from "../api/types";
import type { PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import type { Session } from "../session/useSession";
import { Correct, type Opened } from "./Correct";
import { UndoCorrection } from "./UndoCorrection";

interface Props {
  session: Session;
  pad: PadClient<unknown>;
  adjustable: boolean;
  onClose: () => void;
}

export const mayCorrect = ({ status, abandoned, host, room }: Snapshot) =>
  status === "over" ? !abandoned && room.may.includes("amend") : host;

function whyNot({ status, abandoned }: Snapshot): string {
  if (abandoned) return "The game was abandoned, so its entries stay as they are.";
  if (status !== "over") return "Only the scorekeeper can change an entry.";
  return "The game is over, so only the first host or the household can change an entry.";
}

/** Every entry, the latest first. The host taps one to correct it. */
export function Entries({ session, pad, adjustable, onClose }: Props) {
  const { code, seq } = session.table;
  const correcting = mayCorrect(session.table);
  const fetched = useFetched(async () => ({ seq, entries: await getEntries(code) }), [seq]);
  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened) {
    return (
      <Correct
        {...{ session, pad, opened, adjustable }}
        onBack={() => setOpened(null)}
        onDone={onClose}
      />
    );
  }
  return (
    <Dialog title="Entries" onClose={onClose}>
      <p class="fine-print">
        {correcting
          ? "Tap an entry to change it, remove it, or add one before it."
          : whyNot(session.table)}
      </p>
      {correcting && session.table.corrected && (
        <div class="pad-latest pad-corrected">
          <UndoCorrection session={session} />
        </div>
      )}
      <Loaded from={fetched}>
        {({ seq, entries }) => (
          <ol class="pad-entries bare-list">
            {[...entries].reverse().map((entry) => (
              <li key={entry.index}>
                {correcting ? (
                  <button
                    type="button"
                    data-entry={entry.index}
                    onClick={() => setOpened({ entry, seq, later: entries.slice(entry.index + 1) })}
                  >
                    <Told entry={entry} />
                    <Icon name="next" />
                  </button>
                ) : (
                  <div>
                    <Told entry={entry} />
                  </div>
                )}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Dialog>
  );
}

function Told({ entry }: { entry: Entry }) {
  return (
    <>
      <b>{entry.number}</b>
      <span>{entry.told.join(" ")}</span>
    </>
  );
}
