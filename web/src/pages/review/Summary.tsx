import { getPosition } from "../../api/coach";
import { Certainty } from "../../parts/Certainty";
import { counted } from "../../parts/format";
import { Said } from "../../parts/Pictured";
import { useFetched } from "../../parts/useFetched";
import { Chances } from "./Chances";
import { cost, percent, type Review } from "./review";

const COSTLIEST = 3;

interface Props {
  review: Review;
  onReplay: (moment: number) => void;
}

export function Summary({ review, onReplay }: Props) {
  const { moments, verdicts, solved, problem, names } = review;
  const done = verdicts.length === moments.length;
  const isBot = (seat: number) => Number(Boolean(review.table.seats[seat]?.bot));
  const peopleFirst = [...names.keys()].sort((a, b) => isBot(a) - isBot(b));
  const share = solved < 1 ? solved : verdicts.length / moments.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="review-summary paper stack" aria-label="Summary" tabIndex={0}>
      {problem && <p class="bad">{problem}</p>}
      {!done && !problem && (
        <label class="fine-print">
          {solved < 1 ? "Solving these rules" : "Looking at every move"}: {percent(share)}
          <progress value={share} />
        </label>
      )}
      {verdicts[0]?.chances && <Chances review={review} onReplay={onReplay} />}
      <h2>Costliest decisions</h2>
      {peopleFirst.map((seat) => (
        <section key={seat} aria-label={`${names[seat]}’s decisions`}>
          <h3>{names[seat]}</h3>
          <Slips review={review} seat={seat} done={done} onReplay={onReplay} />
        </section>
      ))}
      <p class="fine-print">Each move is judged only on what its player could see at the time.</p>
    </section>
  );
}

function Slips({ review, seat, done, onReplay }: Props & { seat: number; done: boolean }) {
  const { moments, verdicts } = review;
  const decisions = verdicts.flatMap((verdict, at) => {
    const [{ best }, moment] = [verdict, moments[at]];
    return best && moment?.move && moment.chooser === seat
      ? [{ ...verdict, best, at, move: moment.move, by: moment.by }]
      : [];
  });
  const byOthers = moments.filter(
    (moment, at) => moment.seat === seat && moment.chooser !== seat && verdicts[at]?.best,
  ).length;
  const leftOut =
    byOthers > 0 && ` This leaves out ${counted(byOthers, "decision")} made for them.`;
  const slips = decisions.filter(({ slip }) => slip).sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0));
  if (decisions.length === 0) {
    return (
      <p class="fine-print">
        {done ? "Had nothing to decide." : "Nothing yet."}
        {leftOut}
      </p>
    );
  }
  return (
    <>
      <p class="fine-print">
        As good as the coach in {decisions.length - slips.length} of {decisions.length}
        {done ? "." : " so far."}
        {leftOut}
      </p>
      <ol class="review-slips bare-list">
        {slips.slice(0, COSTLIEST).map((slip) => (
          <li key={slip.at}>
            <button
              type="button"
              aria-current={slip.at === review.at}
              onClick={() => onReplay(slip.at)}
            >
              <span>
                <strong class="bad">{cost(slip, review.unit)}</strong>{" "}
                <Certainty exact={slip.best.exact} />
              </span>
              {slip.by && <span class="muted">{slip.by}</span>}
              <Choices review={review} at={slip.at} made={slip.move} best={slip.best.move} />
              <span class="muted">
                <Said text={slip.best.why} />
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The move made and the better one. Their position says which cards they mean. */
function Choices(props: { review: Review; at: number; made: string; best: string }) {
  const { review, at, made, best } = props;
  const inWords = (move: string, view?: unknown) =>
    review.client?.moveInWords(move, review.names, view) ?? move;
  const { value } = useFetched(() => getPosition(review.table.code, at), []);
  return (
    <>
      <span>
        Move {at + 1}: <Said text={inWords(made, value?.view)} />.
      </span>
      <strong>
        Better: <Said text={inWords(best, value?.view)} />.
      </strong>
    </>
  );
}
