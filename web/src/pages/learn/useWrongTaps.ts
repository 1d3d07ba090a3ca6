import { useRef, useState } from "preact/hooks";
import type { LessonStep } from "../../api/types";
import { ALLOWED, foreseen, GREYED, moveWith, NOT_YET } from "./answers";
import { find, isChosen, pieceOf } from "./things";

/** Answers whatever the step did not ask for. `refusalOf` gets the rules' objection to a move. */
export function useWrongTaps(
  step: LessonStep,
  ready: boolean,
  refusalOf: (move: string) => Promise<string | null>,
) {
  const [latest, setLatest] = useState<{ step: LessonStep; text: string; count: number }>();
  const count = useRef(0);

  async function say(words: string | Promise<string>) {
    const mine = ++count.current;
    const text = await words;
    if (mine === count.current) setLatest({ step, text, count: mine });
  }

  /** The step's own words come back. */
  function forget() {
    count.current++;
    setLatest(undefined);
  }

  function answerMove(move: string | undefined, otherwise = NOT_YET) {
    if (!step.move || !move) return say(otherwise);
    const byTheRules = () =>
      refusalOf(move).then(
        (reason) => (reason ? `Not quite. ${reason}` : ALLOWED),
        () => otherwise,
      );
    return say(foreseen(step, move) ?? byTheRules());
  }

  /** Sees each tap on the table before the game does, so that a wrong one changes nothing. */
  function screen(event: Event) {
    const { target, currentTarget: table } = event;
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button || !(table instanceof Element) || button.closest("dialog")) return;
    const stop = () => event.stopPropagation();
    if (!ready) return stop();
    const greyed = button.getAttribute("aria-disabled") === "true";
    const piece = pieceOf(button);
    if (step.taps.some((thing) => find(table, thing).includes(button))) {
      // A second tap on a chip would double the bet.
      if (button.dataset.chip && isChosen(button)) stop();
      // The lit button may be grey for an instant, while its offer settles.
      if (greyed && !button.hasAttribute("data-pointed")) say("Almost! First, follow the arrow.");
      else if (piece) forget();
      return;
    }
    const authored = foreseen(step, button.dataset.move ?? "");
    if (!(piece || authored || greyed)) return;
    stop();
    if (authored) say(authored);
    else answerMove(piece && moveWith(step, piece), piece ? NOT_YET : GREYED);
  }

  return { answer: latest?.step === step ? latest : undefined, say, answerMove, screen };
}
