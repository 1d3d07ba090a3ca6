/** Taking a move back: what would go, and the table's agreement. */

import { useEffect, useRef, useState } from "preact/hooks";
import { getUndoPlan } from "../api/routes";
import type { Snapshot } from "../api/types";
import { tokensFor } from "../device/identity";
import { Confirm } from "../parts/Confirm";
import { listed } from "../parts/format";
import { Loaded } from "../parts/Loaded";
import { Said } from "../parts/Pictured";
import { toast } from "../parts/Toasts";
import { useFetched } from "../parts/useFetched";
import { Ask } from "../session/Ask";
import { heldSeats, namesAt, peopleAt } from "../session/seating";
import type { Session } from "../session/useSession";

const LATER_LINES_SHOWN = 3;

interface Props {
  session: Session;
  seat: number;
  onClose: () => void;
}

export function AskUndo({ session: { table, act }, seat, onClose }: Props) {
  const { code, seq, seats } = table;
  // The plan follows the play, but not the undo itself.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const load = () => getUndoPlan(code, tokensFor(code), seat);
  const { value, problem } = useFetched(load, [askedAt ?? seq]);

  function ask(start: number) {
    setAskedAt(seq);
    return act({ type: "ask_undo", seat, start }).catch((refusal) => {
      setAskedAt(null);
      throw refusal;
    });
  }

  const asked = peopleAt(table)
    .filter((each) => seats[each]?.online && !table.held.includes(each))
    .map((each) => seats[each]?.name ?? "");
  return (
    <Loaded from={problem ? { problem } : { value }}>
      {({ start, told, cost, later }) => (
        <Confirm
          yes={asked.length > 0 ? "Ask to undo" : "Undo"}
          no="Let it stand"
          onYes={() => ask(start)}
          onClose={onClose}
        >
          <p>
            <strong>
              <Said text={told} />
            </strong>{" "}
            {cost}
          </p>
          {later.length > 0 && (
            <ol class="whole-story bare-list fine-print" aria-label="What goes with it">
              {later.slice(0, LATER_LINES_SHOWN).map((line, at) => (
                <li key={at}>
                  <Said text={line} />
                </li>
              ))}
              {later.length > LATER_LINES_SHOWN && <li>And all that followed.</li>}
            </ol>
          )}
          {asked.length > 0 && <p>Play pauses while the table asks {listed(asked)}.</p>}
        </Confirm>
      )}
    </Loaded>
  );
}

/** The table tells how an undo ended, unless a restart took the request and the chat with it. */
export function useLostUndo(table: Snapshot | undefined): void {
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current && !table?.undo && table?.chat.length === 0) {
      toast("Game Night restarted, so the move stands. You can ask to undo it again.", "friendly");
    }
    asked.current = Boolean(table?.undo);
  }, [Boolean(table?.undo)]);
}

export function UndoSlip({ session: { table, act } }: { session: Session }) {
  if (!table.undo) return null;
  const { seat, told, cost, waiting } = table.undo;
  const names = namesAt(table);
  const held = heldSeats(table);
  const answer = (agree: boolean) => () => act({ type: "answer_undo", agree });
  if (waiting.some((each) => held.includes(each))) {
    return (
      <Ask answers={{ Allow: answer(true), No: answer(false) }}>
        <strong>{names[seat]} asks to undo:</strong> <Said text={told} /> {cost}
      </Ask>
    );
  }
  return (
    <Ask answers={held.includes(seat) ? { "Never mind": answer(false) } : {}}>
      Waiting for {listed(waiting.map((each) => names[each] ?? ""))} to allow the undo.
    </Ask>
  );
}
