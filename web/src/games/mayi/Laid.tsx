/** One player's melds: fans of cards where there is room, and otherwise folded into piles. */

import { useRef } from "preact/hooks";
import { Fan, Pip } from "../../parts/Card";
import { cardName, rankOf } from "../../parts/cards";
import { Pictured } from "../../parts/Pictured";
import { useMeasure } from "../../parts/useMeasure";
import type { MayIView, Meld } from "./generated";
import type { Place } from "./places";
import { meldName, seatAt } from "./view";

/** A run's `low` is a place in this. */
const LADDER = "A23456789TJQKA";
/** A narrower card cannot be read. */
export const LEAST_PIXELS = 24;
/** A card's height over its width. */
const CARD_SHAPE = 1.4;

export interface MeldsProps {
  view: MayIView;
  names: string[];
  /** Where any card in the hand can play now. */
  open: Place[];
  /** Where the selected card fits. */
  places: Place[];
  onChoose: (places: Place[]) => void;
  /** Asks to see a player's melds at full size. */
  onLook: (owner: number) => void;
}

export const meldInWords = (meld: Meld, names: string[]) =>
  `${meldName(meld, names)}: ${meld.cards.map(cardName).join(", ")}`;

/** Changes whenever the melds need more room, or less. */
export const shapeOf = ({ melds }: MayIView) => melds.map(({ cards }) => cards.length).join();

export function Laid(props: MeldsProps & { owner: number }) {
  const { view, names, open, places, onChoose, onLook, owner } = props;
  return (
    <>
      {view.melds.map((meld, number) => {
        if (meld.owner !== owner) return null;
        const here = places.filter((place) => place.number === number);
        const fits = here.length > 0;
        return (
          <button
            key={number}
            type="button"
            class="mayi-meld"
            tabIndex={fits || number === 0 ? 0 : -1}
            data-meld={number}
            data-fits={fits}
            data-open={places.length === 0 && open.some((place) => place.number === number)}
            onClick={() => (fits ? onChoose(here) : onLook(owner))}
          >
            <Pictured name={meldInWords(meld, names)}>
              <Fan cards={meld.cards} slide={`meld ${number}`} from={seatAt(view.turn)} />
              <Folded key={meld.cards.join()} meld={meld} />
            </Pictured>
          </button>
        );
      })}
    </>
  );
}

/** All that it takes to add to a meld: a set's rank, or a run's suit and ends. */
function Folded({ meld: { cards, rank, suit, low } }: { meld: Meld }) {
  if (!suit) {
    return (
      <span class="mayi-folded">
        <b>{rankOf(rank ?? "")}</b>
        <small>×{cards.length}</small>
      </span>
    );
  }
  const rung = (at: number) => LADDER.charAt(low + at);
  return (
    <span class="mayi-folded" data-suit={suit}>
      {rankOf(rung(0))}–{rankOf(rung(cards.length - 1))}
      <Pip suit={suit} />
      {cards.some((card, at) => card !== rung(at) + suit) && <i>★</i>}
    </span>
  );
}

/** The largest cards that the seat has room for. If those could not be read, the melds fold. */
function fitToSeat(row: HTMLElement) {
  const last = row.lastElementChild;
  if (!last) return;
  row.removeAttribute("data-folded");
  const height = row.clientHeight - Number.parseFloat(getComputedStyle(last).paddingTop);
  for (let width = Math.min(height / CARD_SHAPE, 36); width >= LEAST_PIXELS; width -= 2) {
    row.style.setProperty("--card", `${width}px`);
    // Sliding cards would count in its scroll width, so the melds themselves are measured.
    if (last.getBoundingClientRect().right <= row.getBoundingClientRect().right) return;
  }
  row.setAttribute("data-folded", "");
}

/** The melds on their owner's seat. */
export function LaidOnSeat(props: MeldsProps & { owner: number }) {
  const row = useRef<HTMLDivElement>(null);
  useMeasure(row, fitToSeat, [shapeOf(props.view)]);
  return (
    <div ref={row} class="mayi-on-seat">
      <Laid {...props} />
    </div>
  );
}
