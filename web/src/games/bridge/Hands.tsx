/** Hands that lie face up: dummy's columns, and the printed diagram. */

import type { ComponentChildren } from "preact";
import { Card, Pip } from "../../parts/Card";
import { cardName, rankOf } from "../../parts/cards";
import { Group } from "../../parts/Group";
import { ShortName } from "../../parts/ShortName";
import { BY_RANK, inSuits, trumpsFirst } from "./suits";
import { initialOf, placeOf, SEATS } from "./view";
import "./hands.css";

export interface Choosing {
  /** The cards that may be played now, from either hand. */
  playable: string[];
  selected: string | null;
  onTap: (card: string) => void;
}

export function Dummy({
  hand,
  strain,
  choosing,
}: {
  hand: string[];
  strain?: string;
  choosing: Choosing;
}) {
  const { playable, selected, onTap } = choosing;
  const onTurn = hand.some((card) => playable.includes(card));
  return (
    <Group class="bridge-dummy" label="Dummy">
      {inSuits(hand, trumpsFirst(strain)).map(({ suit, cards }) => (
        <div key={suit} data-suit={suit} style={{ "--count": cards.length || 1 }}>
          {cards.map((card) => (
            <button
              key={card}
              type="button"
              data-held={card}
              aria-label={cardName(card)}
              aria-pressed={card === selected}
              aria-disabled={!playable.includes(card)}
              data-unplayable={onTurn && !playable.includes(card)}
              onClick={() => onTap(card)}
            >
              <Card card={card} slide={`dummy ${card}`} />
              <Pip suit={suit} />
            </button>
          ))}
        </div>
      ))}
    </Group>
  );
}

/** A hand as a newspaper prints it, a suit to a line. */
export function Holding({ hand }: { hand: string[] }) {
  return (
    <ul class="bridge-holding bare-list">
      {inSuits(hand, BY_RANK).map(({ suit, cards }) => (
        <li key={suit}>
          <Pip suit={suit} />
          <span>{cards.map(rankOf).join(" ") || "–"}</span>
        </li>
      ))}
    </ul>
  );
}

interface DiagramProps {
  /** By seat. One that is hidden is undefined. */
  hands: (string[] | undefined)[];
  names: string[];
  near: number;
  /** What lies in the middle. */
  children: ComponentChildren;
}

export function Diagram({ hands, names, near, children }: DiagramProps) {
  return (
    <div class="bridge-diagram">
      {hands.map((hand, seat) => (
        <section key={seat} data-place={placeOf(seat, near)} aria-label={`${SEATS[seat]}'s hand`}>
          <h3>
            <span class="muted">{initialOf(seat)}</span> <ShortName names={names} seat={seat} />
          </h3>
          {hand ? <Holding hand={hand} /> : <p class="fine-print">Hidden</p>}
        </section>
      ))}
      <div class="bridge-diagram-middle felt">{children}</div>
    </div>
  );
}
