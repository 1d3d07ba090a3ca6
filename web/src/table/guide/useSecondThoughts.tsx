import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Doubt } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { Said } from "../../parts/Pictured";
import { toast } from "../../parts/Toasts";
import { doubtAbout } from "./reading";

interface Question {
  doubt: Doubt;
  answer: (goOn: boolean) => void;
}

/**
 * Asks before a plain blunder, once. `decision` names the choice that the seat has before it, and
 * an open question lapses with that.
 */
export function useSecondThoughts(doubts: Doubt[], decision: string) {
  const [question, setQuestion] = useState<Question | null>(null);
  const open = useRef<Question | null>(null);
  const asked = useRef(new Set<string>());

  function settle(goOn: boolean) {
    open.current?.answer(goOn);
    open.current = null;
    setQuestion(null);
  }

  useLayoutEffect(() => {
    asked.current.clear();
    if (open.current) toast("Play has moved on, so that move was not made.", "friendly");
    settle(false);
  }, [decision]);

  /** Plays at once, unless there is something to ask first. False if the move was not made. */
  function carefully(move: string, then: string | undefined, play: () => Promise<boolean>) {
    if (open.current) return Promise.resolve(false);
    const doubt = doubtAbout(doubts, move, then);
    const goOn = async () => {
      const made = await play();
      if (made) asked.current.clear();
      return made;
    };
    if (!doubt || asked.current.has(doubt.question)) return goOn();
    asked.current.add(doubt.question);
    return new Promise<boolean>((resolve) => {
      open.current = { doubt, answer: (sure) => resolve(sure && goOn()) };
      setQuestion(open.current);
    });
  }

  const footer = (
    <>
      <button type="button" class="button danger" onClick={() => settle(true)}>
        Do it anyway
      </button>
      <button type="button" class="button primary" onClick={() => settle(false)}>
        Go back
      </button>
    </>
  );
  const dialog = question && (
    <Dialog title={question.doubt.question} onClose={() => settle(false)} footer={footer}>
      <p>
        <Said text={question.doubt.why} />
      </p>
    </Dialog>
  );
  return { carefully, dialog };
}
