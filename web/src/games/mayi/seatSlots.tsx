import { CardBack } from "../../parts/Card";
import { counted, points } from "../../parts/format";
import type { SeatSlots } from "../../parts/Seats";
import type { MayIView } from "./generated";

/** A seat's score, the size of its hand, and its part in the latest offer or else its buys. */
export function seatSlots(view: MayIView, seat: number): SeatSlots {
  const { claim } = view;
  const bought = claim?.taker === seat && seat !== view.turn;
  const asking = view.phase === "claim" && claim?.askers.includes(seat);
  const buys = counted(view.buys_left[seat] ?? 0, "buy");
  const score = view.scores[seat] ?? 0;
  const got = (
    <>
      <span class="mayi-got">Got it · </span>
      {buys}
    </>
  );
  const news = asking ? "May I?" : bought ? got : null;
  return {
    score: (
      <span class="mayi-seat">
        <span>
          <CardBack />
          {view.hand_sizes[seat]}
          <span class="visually-hidden"> cards, </span>
        </span>
        <span>
          {points(score)}
          <small data-long={score >= 10}> pts</small>
        </span>
      </span>
    ),
    badge: view.phase !== "over" && (
      <span class={`tag mayi-tag ${news ? "brass" : view.down[seat] ? "down" : "paper"}`}>
        {news ?? (view.down[seat] ? "Down" : buys)}
      </span>
    ),
  };
}
