import { counted, points } from "../../../parts/format";
import type { PadProps } from "../../screen";
import { partnerOf, SEATS, sidesFor, vulnerability } from "../view";
import type { BridgePadView } from "./view";

/** What the bidding needs to know: who deals, who is vulnerable, and the part-scores. */
export function Board({ view, names }: PadProps<BridgePadView>) {
  const { standing, dealer, over } = view;
  const state = (side: number) => {
    if (over) return counted(standing.games[side] ?? 0, "game");
    return vulnerability(standing)[side] ? <span class="tag">Vulnerable</span> : "Not vulnerable";
  };
  return (
    <section class="bridge-pad-board paper panel" aria-label="The rubber">
      <h2>
        {over ? (
          "The rubber is over"
        ) : (
          <>
            Deal {standing.deal_number}: <bdi>{names[dealer]}</bdi> deals{" "}
            <small>({SEATS[dealer]})</small>
          </>
        )}
      </h2>
      {sidesFor(null).map(({ side, label }) => (
        <div key={side} data-side={label}>
          <p class="bridge-pad-pair">
            <bdi>{names[side]}</bdi> and <bdi>{names[partnerOf(side)]}</bdi>
          </p>
          <b>{points(standing.totals[side] ?? 0)}</b>
          <small>
            {state(side)}
            {!over && !!standing.part_scores[side] && <span>{standing.part_scores[side]} on</span>}
          </small>
        </div>
      ))}
    </section>
  );
}
