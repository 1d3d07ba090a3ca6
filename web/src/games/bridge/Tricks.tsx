import { Card } from "../../parts/Card";
import { Group } from "../../parts/Group";
import type { BridgeView, Trick } from "./generated";
import { initialOf, placeOf } from "./view";

/** It has no winner until the fourth card. */
type TrickSoFar = Omit<Trick, "winner"> & Partial<Trick>;

/** The trick in the middle. A finished one stays there until the next lead. */
export function trickOnTable({ trick, tricks, leader }: BridgeView): TrickSoFar {
  const finished = trick.length === 0 ? tricks[tricks.length - 1] : undefined;
  return finished ?? { leader: leader ?? 0, cards: trick };
}

const played = ({ cards, leader, winner }: TrickSoFar) =>
  cards.map((card, at) => ({ card, seat: (leader + at) % 4, won: (leader + at) % 4 === winner }));

/** Each card lies towards whoever played it. */
export function TrickCross({
  trick,
  near,
  slides,
}: {
  trick: TrickSoFar;
  near: number;
  slides?: boolean;
}) {
  return (
    <Group class="bridge-trick" label="The trick">
      {played(trick).map(({ card, seat, won }) => (
        <span key={card} data-place={placeOf(seat, near)} data-won={won}>
          <span class="visually-hidden">{initialOf(seat)}</span>
          <Card
            card={card}
            slide={slides ? `trick ${card}` : undefined}
            from={`[data-plate="${seat}"]`}
          />
        </span>
      ))}
    </Group>
  );
}

export function LastTrick({ trick }: { trick: TrickSoFar }) {
  return (
    <Group class="bridge-last" label="Last trick">
      <small aria-hidden="true">Last trick</small>
      {played(trick).map(({ card, seat, won }) => (
        <span key={card} data-won={won}>
          <Card card={card} slide={`last ${card}`} />
          <small>{initialOf(seat)}</small>
        </span>
      ))}
    </Group>
  );
}
