import { CardBack } from "../../parts/Card";
import { counted, points } from "../../parts/format";
import type { SeatSlots } from "../../parts/Seats";
import type { MayIView } from "./generated";
import { LaidOnSeat, type MeldsProps } from "./Laid";

/** A seat's score, the size of its hand, and its part in the latest offer or else its buys. */
export function seatSlots(view: MayIView, seat: number): SeatSlots {
  return {
    score: <Score view={view} seat={seat} />,
    badge: view.phase !== "over" && <Standing view={view} seat={seat} />,
  };
}

/** A seat that also holds its player's melds, or until then the backs of their cards. */
export function boardSlots(melds: MeldsProps, seat: number): SeatSlots {
  const { view } = melds;
  return {
    score: <Score view={view} seat={seat} />,
    spread: view.melds.some(({ owner }) => owner === seat) ? (
      <LaidOnSeat {...melds} owner={seat} />
    ) : (
      <div class="mayi-holding">
        <span class="mayi-backs">
          {Array.from({ length: view.hand_sizes[seat] ?? 0 }, (_, at) => (
            <CardBack key={at} />
          ))}
        </span>
        {view.phase !== "over" && <Standing view={view} seat={seat} />}
      </div>
    ),
  };
}

interface Props {
  view: MayIView;
  seat: number;
}

function Score({ view, seat }: Props) {
  const score = view.scores[seat] ?? 0;
  return (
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
  );
}

function Standing({ view, seat }: Props) {
  const { claim } = view;
  const bought = claim?.taker === seat && seat !== view.turn;
  const asking = view.phase === "claim" && claim?.askers.includes(seat);
  const buys = counted(view.buys_left[seat] ?? 0, "buy");
  const got = (
    <>
      <span class="mayi-got">Got it · </span>
      {buys}
    </>
  );
  const news = asking ? "May I?" : bought ? got : null;
  return (
    <span class={`tag mayi-tag ${news ? "brass" : view.down[seat] ? "down" : "paper"}`}>
      {news ?? (view.down[seat] ? "Down" : buys)}
    </span>
  );
}
