import { Certainty } from "../../parts/Certainty";
import { Icon } from "../../parts/Icon";
import { Said } from "../../parts/Pictured";
import { useKeys } from "../../parts/useKeys";
import { cost, type Review } from "./review";

/** The move that was made in the position on show, what the coach makes of it, and the way on. */
export function Stepper({ review, view }: { review: Review; view: unknown }) {
  const { moments, verdicts, names, client, at, goTo } = review;
  const last = moments.length - 1;
  const { seat = null, move = null, by = null, lines = [] } = moments[at] ?? {};
  const verdict = verdicts[at];
  const inWords = (each: string) => client?.moveInWords(each, names, view) ?? each;

  /** A move that nobody saw, such as a pass on a discard, is stepped over unless it was a slip. */
  function step(by: number) {
    const quiet = (n: number) => moments[n]?.lines.length === 0 && !verdicts[n]?.slip;
    let to = at + by;
    while (to > 0 && to < last && quiet(to)) to += by;
    goTo(Math.max(0, Math.min(last, to)));
  }
  useKeys({ arrowleft: () => step(-1), arrowright: () => step(1) });

  return (
    <section class="review-stepper paper" aria-label="Step through the game">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="review-caption" aria-live="polite" tabIndex={0}>
        {move === null && <h2>The end</h2>}
        {move !== null && seat !== null && (
          <h2>
            {by ?? names[seat]}: <Said text={inWords(move)} />
          </h2>
        )}
        {verdict?.best && verdict.slip && (
          <p>
            <strong class="bad">{cost(verdict, review.unit)}.</strong>{" "}
            <strong>
              Better: <Said text={inWords(verdict.best.move)} />.
            </strong>{" "}
            <Said text={verdict.best.why} /> <Certainty exact={verdict.best.exact} />
          </p>
        )}
        {verdict?.best && !verdict.slip && (
          <p>
            <strong class="good">
              {verdict.loss ? "Too close to matter." : "The coach has nothing better."}
            </strong>{" "}
            <Certainty exact={verdict.best.exact} />
          </p>
        )}
        <p class="muted">
          <Said text={(move === null ? (moments[at - 1]?.lines ?? []) : lines).join(" ")} />
        </p>
      </div>
      <div class="review-steps">
        <button
          type="button"
          class="button icon"
          aria-label="Step back"
          aria-disabled={at === 0}
          onClick={() => step(-1)}
        >
          <Icon name="back" />
        </button>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${at + 1} of ${moments.length}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <span class="fine-print" aria-hidden="true">
          {at + 1}/{moments.length}
        </span>
        <button
          type="button"
          class="button primary icon"
          aria-label="Step forward"
          aria-disabled={at === last}
          onClick={() => step(1)}
        >
          <Icon name="next" />
        </button>
      </div>
    </section>
  );
}
