import { useState } from "preact/hooks";
import { getViewBefore, sendCorrection } from "../api/pads";
import type { Entry } from "../api/types";
import type { PadClient } from "../games/screen";
import { Dialog } from "../parts/Dialog";
import { Loaded } from "../parts/Loaded";
import { Settling } from "../parts/Settling";
import { useAttempt } from "../parts/useAttempt";
import { useFetched } from "../parts/useFetched";
import { namesAt } from "../session/seating";
import type { Session } from "../session/useSession";
import { Adjust } from "./Adjust";
import { EntryForm, isChangeable, isOpening } from "./EntryForm";
import { Shifted } from "./Shifted";

export interface Opened {
  entry: Entry;
  /** The table's `seq` when the entry was read. */
  seq: number;
  later: Entry[];
}

interface Props {
  session: Session;
  pad: PadClient<unknown>;
  opened: Opened;
  adjustable: boolean;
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
export function Correct({ session, pad, opened, adjustable, onBack, onDone }: Props) {
  const { entry, seq } = opened;
  const { code } = session.table;
  const { index, move: was } = entry;
  const changeable = isChangeable(was);
  const before = useFetched(() => getViewBefore(code, index), [index]);
  const [way, setWay] = useState<Way>(changeable ? "change" : "remove");
  const [adjusting, setAdjusting] = useState(false);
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
    <Dialog title={`Entry ${entry.number}`} onClose={onBack}>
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
          <div class="pad-inserting">
            <p class="fine-print">
              {adjusting
                ? "An adjustment moves no turn."
                : "This entry and all after it move one place later in the order of play."}
            </p>
            {adjustable && (
              <button type="button" class="button quiet" onClick={() => setAdjusting(!adjusting)}>
                {adjusting ? "Score" : "Adjust"}
              </button>
            )}
          </div>
        )}
        {way === "remove" ? (
          <Removal code={code} opened={opened} onRemove={() => correct(null)} />
        ) : way === "insert" && adjusting ? (
          <Adjust names={namesAt(session.table)} enter={correct} />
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

function Removal(props: { code: string; opened: Opened; onRemove: () => void }) {
  const { code, opened, onRemove } = props;
  const later = opened.later.map(({ move, told }) => ({ move, now: told.join(" ") }));
  return (
    <div class="stack">
      {later.length > 0 && <Shifted code={code} at={opened.entry.index} later={later} />}
      <Settling>
        <button type="button" class="button large danger" onClick={onRemove}>
          Remove this entry
        </button>
      </Settling>
    </div>
  );
}
