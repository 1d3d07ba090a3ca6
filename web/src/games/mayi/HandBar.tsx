import { money } from "../../parts/format";
import { aBuyOrMore, contractInWords } from "./contracts";
import type { MayIView } from "./generated";
import type { HandOrder } from "./useHandOrder";
import { showsPot } from "./view";

interface Props {
  view: MayIView;
  /** Null when no hand is in sight. */
  order: HandOrder | null;
  selected: string | null;
  hide: (() => void) | undefined;
}

/** The contract, which never leaves the screen, and the tools for ordering a hand. */
export function HandBar({ view, order, selected, hide }: Props) {
  function nudge(step: number) {
    const to = order?.cards[order.cards.findIndex(({ id }) => id === selected) + step];
    if (selected && to) order?.move(selected, to.id);
  }
  return (
    <div class="mayi-bar" data-shared={Boolean(order && hide)}>
      <p class="mayi-contract">
        <strong>{contractInWords(view.hand_rules)}</strong>
        {order && view.must_buy ? (
          <small class="bad">You need {aBuyOrMore(view.buys_needed)} to make it</small>
        ) : (
          <small class="mayi-facts">
            <span>
              Hand {view.hand_number} of {view.rules.contracts.length}
            </span>{" "}
            {showsPot(view) && <span>Pot {money(view.pot)}</span>}
          </small>
        )}
      </p>
      {order &&
        (selected ? (
          <>
            <button
              type="button"
              class="button quiet"
              aria-label="Move the card left"
              onClick={() => nudge(-1)}
            >
              ←
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label="Move the card right"
              onClick={() => nudge(1)}
            >
              →
            </button>
          </>
        ) : (
          <button type="button" class="button quiet" onClick={order.resort}>
            Sort by&nbsp;{order.nextSort}
          </button>
        ))}
      {order && hide && (
        <button type="button" class="button quiet" onClick={hide}>
          Hide
        </button>
      )}
    </div>
  );
}
