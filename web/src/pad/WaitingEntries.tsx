import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Waiting } from "../device/outbox";
import type { PadClient, PadProps } from "../games/screen";
import { Confirm } from "../parts/Confirm";
import { Dialog } from "../parts/Dialog";
import { counted } from "../parts/format";
import { EntryForm, entryInWords } from "./EntryForm";
import { Shifted } from "./Shifted";
import type { PadOutbox } from "./useOutbox";

interface Props extends PadProps<unknown> {
  pad: PadClient<unknown>;
  code: string;
  outbox: PadOutbox;
  /** The pad's buttons that work with no network. */
  children: ComponentChildren;
  onEntries: () => void;
}

/** The entries that this device still holds, and the way to mend one that was refused. */
export function WaitingEntries(props: Props) {
  const { pad, names, outbox } = props;
  const [mending, setMending] = useState<string | null>(null);
  const [first, ...rest] = outbox.waiting;
  if (!first) return null;
  const inWords = ({ move }: Waiting) => entryInWords(pad, move, names);
  return (
    <section class="pad-latest pad-waiting brass" aria-label="Waiting entries" aria-live="polite">
      {first.refused ? (
        <>
          <p>
            <strong>Not taken: {inWords(first)}.</strong> {first.refused}
            {rest.length > 0 &&
              ` ${counted(rest.length, "more entry is", "more entries are")} held back.`}
          </p>
          <button type="button" class="button" onClick={() => setMending(first.id)}>
            Fix
          </button>
          {mending === first.id && (
            <Mend {...props} entry={first} onClose={() => setMending(null)} />
          )}
        </>
      ) : (
        <>
          <p>
            <strong>
              {counted(outbox.waiting.length, "entry", "entries")} waiting for the Wi-Fi:
            </strong>{" "}
            {outbox.waiting.map(inWords).join(" · ")}
          </p>
          {props.children}
        </>
      )}
    </section>
  );
}

function Mend(props: Props & { entry: Waiting; onClose: () => void }) {
  const { pad, view, names, code, outbox, entry, onClose, onEntries } = props;
  const [discarding, setDiscarding] = useState(false);
  const later = outbox.waiting
    .slice(1)
    .map(({ move }) => ({ move, now: entryInWords(pad, move, names) }));
  const discard = async () => outbox.discard(entry.id);
  async function resend(move: string) {
    onClose();
    outbox.resend(entry.id, move);
    return true;
  }
  if (discarding) {
    const back = () => setDiscarding(false);
    return (
      <Dialog key="discard" title="Discard it?" onClose={back}>
        <Confirm yes="Discard it" no="Go back" onYes={discard} onClose={back}>
          <Shifted code={code} later={later} />
          <p>To keep them with their own players, go back and correct this entry instead.</p>
        </Confirm>
      </Dialog>
    );
  }
  return (
    <Dialog title="Not taken" onClose={onClose}>
      <div class="pad-correct">
        <p class="bad">{entry.refused}</p>
        <EntryForm {...{ pad, view, names }} initial={entry.move} stale={false} enter={resend} />
        <div class="button-row">
          <button type="button" class="button" onClick={() => resend(entry.move)}>
            Try again
          </button>
          <button type="button" class="button" onClick={onEntries}>
            Entries
          </button>
          <button
            type="button"
            class="button danger"
            onClick={later.length > 0 ? () => setDiscarding(true) : discard}
          >
            Discard
          </button>
        </div>
      </div>
    </Dialog>
  );
}
