import type { Pile } from "../../api/types";
import { Fan } from "../../parts/Card";
import { Die } from "../../parts/Die";
import { Said } from "../../parts/Pictured";

interface Props {
  piles: Pile[];
  rolls: number;
  size: "large" | "small";
}

export function Piles({ piles, rolls, size }: Props) {
  return (
    <div class="tv-piles" data-size={size}>
      {underLabels(piles).map(({ label, own }, place) => (
        <figure key={`${place} ${label}`}>
          {label && <figcaption class="clipped">{label}</figcaption>}
          <div>
            {own.map((pile, at) => (
              <Pieces key={`${at} ${pile.cards}`} pile={pile} rolls={rolls} />
            ))}
          </div>
        </figure>
      ))}
    </div>
  );
}

/** A pile with no label belongs with the one before it. */
function underLabels(piles: Pile[]) {
  const groups: { label: string; own: Pile[] }[] = [];
  for (const pile of piles) {
    const last = groups[groups.length - 1];
    if (last && !pile.label) last.own.push(pile);
    else groups.push({ label: pile.label, own: [pile] });
  }
  return groups;
}

function Pieces({ pile, rolls }: { pile: Pile; rolls: number }) {
  const { dice, cards, word, thrown } = pile;
  return (
    <div class="tv-pile" data-thrown={thrown}>
      {dice.map((face, at) => (
        <Die
          key={thrown ? `${rolls} ${at}` : at}
          face={face}
          toss={thrown ? rolls * 6 + at : undefined}
        />
      ))}
      {cards.length > 0 && <Fan cards={cards} />}
      {word && (
        <span class="tv-word paper" data-red={/[♥♦]/.test(word)}>
          <Said text={word} />
        </span>
      )}
    </div>
  );
}
