import { Fan } from "../../parts/Card";
import { sortedCards } from "../../parts/cards";
import { Dialog } from "../../parts/Dialog";
import { money, points } from "../../parts/format";
import { ShortName } from "../../parts/ShortName";
import { useHandEnd } from "../useHandEnd";
import { contractInWords } from "./contracts";
import { type Props, showsPot } from "./view";

/** How the last hand ended. It stays until it is dismissed, and the table waits for that. */
export function HandOver(props: Props) {
  const { view, names, sheet } = props;
  const { last } = view;
  const end = useHandEnd(props, "hand", last?.number);
  if (!last || !end) return null;
  const { close, reopened } = end;
  const over = view.phase === "over";
  const blind = last.blind && view.rules.blind_bonus ? " blind" : "";
  const title = last.out === null ? "Nobody went out" : `${names[last.out]} went out${blind}`;
  const footer = (
    <button type="button" class="button primary large mayi-next" onClick={close}>
      {reopened
        ? "Back to the table"
        : over
          ? "See who won"
          : `Next hand: ${contractInWords(view.hand_rules)}`}
    </button>
  );
  return (
    <Dialog
      title={`Hand ${last.number}: ${title}`}
      onClose={close}
      footer={footer}
      uninvited={!reopened}
    >
      <div class="stack">
        <ul class="mayi-left bare-list" aria-label="Cards left">
          {last.hands.map((cards, each) => (
            <li key={each}>
              <strong>
                <ShortName names={names} seat={each} />
              </strong>
              {each === last.out ? (
                <span class="good">
                  Out{Boolean(last.points[each]) && ", with a bonus"}
                  {last.prize > 0 && showsPot(view) && `, and takes ${money(last.prize)}`}
                </span>
              ) : (
                <Fan cards={sortedCards(cards, "rank")} />
              )}
              <b>
                {each !== last.out && "+"}
                {points(last.points[each] ?? 0)}
              </b>
              <small>total {points(view.scores[each] ?? 0)}</small>
            </li>
          ))}
        </ul>
        <p>
          {!showsPot(view) ? null : over ? (
            "The pot is paid out."
          ) : (
            <>
              The pot holds <strong>{money(view.pot)}</strong>.
            </>
          )}{" "}
          The lowest total wins.
        </p>
        {sheet}
      </div>
    </Dialog>
  );
}
