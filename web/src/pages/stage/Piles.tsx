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
  const labelled = piles.some(({ label }) => label);
  return (
    <div class="tv-piles" data-size={size}>
      {piles.map(({ label, dice, cards, word, thrown }, place) => (
        <figure key={`${place} ${label} ${cards}`} data-thrown={thrown}>
          {labelled && <figcaption class="clipped">{label}</figcaption>}
          <div>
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
        </figure>
      ))}
    </div>
  );
}
