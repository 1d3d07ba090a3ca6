import { useState } from "preact/hooks";
import { type Entry, getEntries } from "../api/pads";
import type { PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { Loaded } from "../parts/Loaded";
import { useFetched } from "../parts/useFetched";
import { Icon } from "../shell/Icon";
import type { Session } from "../shell/table/useSession";
import { Correct, type Opened } from "./Correct";

interface Props {
  session: Session;
  pad: PadClient<unknown>;
  onClose: () => void;
}

/** Every entry, the latest first. The host taps one to correct it. */
export function Entries({ session, pad, onClose }: Props) {
  const { code, seq, host } = session.table;
  const fetched = useFetched(async () => ({ seq, entries: await getEntries(code) }), [seq]);
  const [opened, setOpened] = useState<Opened | null>(null);
  if (opened) {
    return (
      <Correct {...{ session, pad, opened }} onBack={() => setOpened(null)} onDone={onClose} />
    );
  }
  return (
    <Dialog title="Entries" onClose={onClose}>
      {host && (
        <p class="fine-print">Tap an entry to change it, remove it, or add one before it.</p>
      )}
      <Loaded from={fetched}>
        {({ seq, entries }) => (
          <ol class="pad-entries bare-list">
            {[...entries].reverse().map((entry) => (
              <li key={entry.index}>
                {host ? (
                  <button
                    type="button"
                    data-entry={entry.index}
                    onClick={() =>
                      setOpened({ entry, seq, later: entries.length - 1 - entry.index })
                    }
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
      <b>{entry.index}</b>
      <span>{entry.told.join(" ")}</span>
    </>
  );
}
