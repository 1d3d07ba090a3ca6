import { counted, money, points, shownStakes } from "../../../parts/format";
import { ShortName } from "../../../parts/ShortName";
import type { PadProps } from "../../screen";
import { aBuyOrMore, contractInWords } from "../contracts";
import type { MayIPadView } from "../generated";

/** What to deal and what to collect, over each player's total and buys. */
export function Board({ view, names }: PadProps<MayIPadView>) {
  return (
    <section class="mayi-pad-board paper panel" aria-label="The hand">
      {view.over ? <h2>Final scores</h2> : <ThisHand view={view} names={names} />}
      <ul class="mayi-pad-players" data-players={names.length}>
        {names.map((_, seat) => (
          <li key={seat}>
            <ShortName names={names} seat={seat} /> <b>{points(view.scores[seat] ?? 0)}</b>
            {!view.over && <Buys made={view.bought[seat] ?? 0} left={view.buys_left[seat] ?? 0} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ThisHand({ view, names }: PadProps<MayIPadView>) {
  return (
    <>
      <header>
        <h2>{contractInWords(view.hand_rules)}</h2>
        <small>
          Hand {view.hand_number} of {view.rules.contracts.length}
        </small>
      </header>
      <p>
        <span>
          <bdi>{names[view.dealer]}</bdi> deals {view.dealt} each from {counted(view.decks, "deck")}
        </span>
        {view.pot > 0 && shownStakes() !== "hidden" && <small>Pot {money(view.pot)}</small>}
      </p>
      {view.needs_buy && (
        <p class="bad">Nobody can go down without {aBuyOrMore(view.buys_needed)}.</p>
      )}
      {view.hand_rules.final_discard !== view.rules.final_discard && (
        <p>
          In this hand the last card{" "}
          {view.hand_rules.final_discard ? "must be discarded" : "may be melded"}.
        </p>
      )}
    </>
  );
}

/** A box for each buy, inked in once it is used. */
function Buys({ made, left }: { made: number; left: number }) {
  if (!made && !left) return null;
  return (
    <span class="mayi-pad-buys" role="img" aria-label={`${counted(left, "buy")} left`}>
      {Array.from({ length: made + left }, (_, buy) => (
        <i key={buy} data-made={buy < made} />
      ))}
    </span>
  );
}
