import { JOKER, rankOf } from "../../../parts/cards";
import { Group } from "../../../parts/Group";

export const rankName = (card: string) => (card === JOKER ? "Joker" : rankOf(card));

interface Props {
  /** A card of each rank, and its points. */
  worth: Record<string, number>;
  tapped: string[];
  onChange: (tapped: string[]) => void;
}

/** A key for each rank, since suits cost nothing. */
export function CardKeys({ worth, tapped, onChange }: Props) {
  return (
    <Group class="mayi-pad-ranks" label="Cards left in the hand">
      {Object.keys(worth).map((card) => {
        const held = tapped.filter((each) => each === card).length;
        return (
          <button
            key={card}
            type="button"
            class="button"
            data-card={card}
            onClick={() => onChange([...tapped, card])}
          >
            {rankName(card)}
            {held > 0 && (
              <span class="tag" aria-hidden="true">
                {held}
              </span>
            )}
          </button>
        );
      })}
      <button
        type="button"
        class="button quiet"
        aria-label="Undo the last card"
        aria-disabled={!tapped.length}
        onClick={() => tapped.length > 0 && onChange(tapped.slice(0, -1))}
      >
        Undo
      </button>
    </Group>
  );
}
