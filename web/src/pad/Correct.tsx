import { useState } from "preact/hooks";
import { getViewBefore, sendCorrection } from "../api/pads";
import type { Entry } from "../api/types";
import type { PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { counted } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import { namesAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { EntryForm, isOpening, isScore } from "./EntryForm";

export interface Opened {
  entry: Entry;
  /** The table's `seq` when the entry was read. */
  seq: number;
  /** How many entries come after it. */
  later: number;
}

interface Props {
  session: Session;
  pad: PadClient<unknown>;
  opened: Opened;
  onBack: () => void;
  onDone: () => void;
}

type Way = "change" | "insert" | "remove";
const WAYS: [Way, string][] = [
  ["change", "Change"],
  ["insert", "Add before"],
  ["remove", "Remove"],
];

/** One earlier entry. A refusal leaves the pad, and what was typed here, as they were. */
export function Correct({ session, pad, opened: { entry, seq, later }, onBack, onDone }: Props) {
  const { code } = session.table;
  const { index, move: was } = entry;
  const changeable = isScore(was) || isOpening(was);
  const before = useFetched(() => getViewBefore(code, index), [index]);
  const [way, setWay] = useState<Way>(changeable ? "change" : "remove");
  const [problem, setProblem] = useState("");
  const { attempt } = useAttempt(setProblem);

  function correct(move: string | null) {
    const correction = { index, was, seq, move, insert: way === "insert" };
    setProblem("");
    return attempt(() =>
      session.send((tokens) => sendCorrection(code, tokens, correction)).then(onDone),
    );
  }

  function choose(chosen: Way) {
    setProblem("");
    setWay(chosen);
  }

  return (
    <Dialog title={`Entry ${index}`} onClose={onBack}>
      <div class="pad-correct">
        <p role="status" class={problem ? "bad" : undefined}>
          {problem || entry.told[0]}
        </p>
        {!isOpening(was) && (
          <div class="pad-tabs">
            {WAYS.slice(changeable ? 0 : 1).map(([each, label]) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === way}
                onClick={() => choose(each)}
              >
                {label}
              </button>
            ))}
          </div>
        )}
        {way === "insert" && (
          <p class="fine-print">
            This entry and all after it move one place later in the order of play.
          </p>
        )}
        {way === "remove" ? (
          <Removal later={later} onRemove={() => correct(null)} />
        ) : (
          <Loaded from={before}>
            {(view) => (
              <Settling key={way}>
                <EntryForm
                  pad={pad}
                  view={view}
                  names={namesAt(session.table)}
                  initial={way === "change" ? was : undefined}
                  stale={false}
                  enter={correct}
                />
              </Settling>
            )}
          </Loaded>
        )}
      </div>
    </Dialog>
  );
}

function Removal({ later, onRemove }: { later: number; onRemove: () => void }) {
  return (
    <div class="stack">
      {later > 0 && (
        <p>
          <strong>
            The {counted(later, "later entry", "later entries")} will move up one place
          </strong>
          , and so may count for a different player or round. If only the score is wrong, change it
          instead.
        </p>
      )}
      <Settling>
        <button type="button" class="button large danger" onClick={onRemove}>
          Remove this entry
        </button>
      </Settling>
    </div>
  );
}
