import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Said } from "../../parts/Pictured";

export interface Words {
  say: string;
  do: string;
  /** Where the learner's own table plays this differently. */
  aside?: string | undefined;
  /** The story is told while others move. What is `past` stays until the dice have landed. */
  tone: "teaching" | "answer" | "story" | "past";
}

interface Props {
  title: string;
  step: number;
  steps: number;
  words: Words;
  onSkip: () => void;
  children: ComponentChildren;
}

/** The lesson's words. They have room of their own, and so never lie over the table. */
export function Note({ title, step, steps, words, onSkip, children }: Props) {
  const progress = useRef<HTMLDivElement>(null);
  // Between steps the focus rests here. It would otherwise fall to Skip, under the next Enter.
  useLayoutEffect(() => progress.current?.focus({ preventScroll: true }), [step]);
  return (
    <section class="lesson-note paper" aria-label="The lesson" data-tone={words.tone}>
      <button type="button" class="button quiet lesson-skip" onClick={onSkip}>
        Skip
      </button>
      <h1 class="clipped">{title}</h1>
      <div
        ref={progress}
        tabIndex={-1}
        class="lesson-progress"
        role="progressbar"
        aria-label="Progress"
        aria-valuemin={1}
        aria-valuemax={steps}
        aria-valuenow={step}
        aria-valuetext={`Step ${step} of ${steps}`}
        style={{ "--part": step / steps }}
      />
      <p key={words.say} class="lesson-words">
        <Said text={words.say} />{" "}
        <strong>
          <Said text={words.do} />
        </strong>
      </p>
      {words.aside && <p class="lesson-aside">{words.aside}</p>}
      {children}
    </section>
  );
}
