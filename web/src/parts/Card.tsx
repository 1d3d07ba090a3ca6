import { cardName, cardOf, JOKER, rankOf, SUIT_NAMES, suitOf, withIds } from "./cards";
import { COURTS } from "./courts";
import "./card.css";

/** Each fills a square of side 20. */
const SUITS: Record<string, string> = {
  S: "M10 0C7 5 1 7.5 1 12a4.3 4.3 0 0 0 7.9 2.3Q8.6 18 6.5 20h7q-2.1-2-2.4-5.7A4.3 4.3 0 0 0 19 12C19 7.5 13 5 10 0z",
  H: "M10 19.5C7 14.5 .5 11 .5 6A4.9 4.9 0 0 1 10 4.5 4.9 4.9 0 0 1 19.5 6C19.5 11 13 14.5 10 19.5z",
  D: "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  C: "M7.2 8.3a4.5 4.5 0 1 1 5.6 0 4.5 4.5 0 1 1-1.8 5.8q.3 3.9 2.5 5.9h-7q2.2-2 2.5-5.9a4.5 4.5 0 1 1-1.8-5.8z",
};
const STAR = "M10 0l2.8 6.7 7.2.6-5.5 4.7 1.7 7L10 15.3 3.8 19l1.7-7L0 7.3l7.2-.6z";

interface Props {
  card: string;
  /** Names this card on the screen, so that `useSlides` can follow it. */
  slide?: string;
  /** A selector for where it slides from, if it was not in sight before. */
  from?: string;
}

/** One card, as wide as the CSS variable `--card`. Its left half alone is enough to read it. */
export function Card({ card, slide, from }: Props) {
  const joker = card === JOKER;
  const rank = joker ? JOKER : rankOf(card);
  const pip = SUITS[suitOf(card)] ?? STAR;
  const figure = COURTS[rank];
  return (
    <svg
      class="card"
      viewBox="0 0 50 70"
      role="img"
      aria-label={cardName(card)}
      data-suit={joker ? "joker" : suitOf(card)}
      data-card={card}
      data-slide={slide}
      data-from={from}
    >
      <text
        x="14"
        y="22"
        textLength={rank.length > 1 ? 23 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {rank}
      </text>
      <path d={pip} transform="translate(5 26) scale(.9)" />
      {figure ? (
        <g class="card-picture card-figure" transform="translate(35.75) scale(.25)">
          {figure.map(([paint, path], layer) => (
            <path key={layer} data-paint={paint} d={path} />
          ))}
          <path class="card-badge" d={pip} transform="translate(-84 224) scale(1.8)" />
        </g>
      ) : (
        <path class="card-picture" d={pip} transform="translate(22 42) scale(1.2)" />
      )}
    </svg>
  );
}

/** A suit's sign among words. Phones draw the typed ones as emoji. */
export function Pip({ suit }: { suit: string }) {
  return (
    <svg class="pip" viewBox="0 0 20 20" role="img" aria-label={SUIT_NAMES[suit]} data-suit={suit}>
      <path d={SUITS[suit]} />
    </svg>
  );
}

export function CardBack() {
  return <span class="card card-back" aria-hidden="true" />;
}

/** Where a card would lie. */
export function CardSpace() {
  return <span class="card card-space" aria-hidden="true" />;
}

interface FanProps {
  cards: string[];
  /** Names the fan, if its cards should slide. */
  slide?: string;
  from?: string;
}

/** Cards that overlap down to their indexes. */
export function Fan({ cards, slide, from }: FanProps) {
  return (
    <span class="fan">
      {withIds(cards).map((id) => (
        <Card key={id} card={cardOf(id)} slide={slide && `${slide} ${id}`} from={from} />
      ))}
    </span>
  );
}

/** A few cards spread out, as a card game's picture on the home page. */
export function CardEmblem({ cards }: { cards: string[] }) {
  return (
    <span class="card-emblem" aria-hidden="true">
      <Fan cards={cards} />
    </span>
  );
}
