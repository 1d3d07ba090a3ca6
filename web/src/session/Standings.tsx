import { useState } from "preact/hooks";
import type { Result } from "../api/types";
import { listed, points, shownStakes, signedMoney } from "../parts/format";
import { Icon } from "../parts/Icon";
import { PlayAgain } from "./PlayAgain";
import { namesAt } from "./seating";
import type { Session } from "./useSession";
import "./standings.css";

interface Props {
  session: Session;
  result: Result;
  unit: "points" | "cents";
  lowestWins: boolean;
  partners: boolean;
}

/** Winners first, since a game can be won outright from behind. */
function ranked({ scores, winners }: Result, lowestWins: boolean): number[] {
  const score = (seat: number) => (scores[seat] ?? 0) * (lowestWins ? -1 : 1);
  const won = (seat: number) => Number(winners.includes(seat));
  return scores.map((_, seat) => seat).sort((a, b) => won(b) - won(a) || score(b) - score(a));
}

function headline(winners: string[], partners: boolean): string {
  if (winners.length === 0) return "The game is over";
  if (partners && winners.length === 2) return `${listed(winners)} win!`;
  return `${listed(winners)} ${winners.length === 1 ? "wins!" : "share the win"}`;
}

/** Lies beside or under the table, never over it, so that the last roll stays in sight. */
export function Standings({ session, result, unit, lowestWins, partners }: Props) {
  const [folded, setFolded] = useState(false);
  const names = namesAt(session.table);
  if (session.table.abandoned) {
    return (
      <section class="standings paper" aria-label="Standings">
        <header>
          <h2>The game was abandoned</h2>
        </header>
        <p class="standings-news">Nobody wins or pays.</p>
        <PlayAgain session={session} />
      </section>
    );
  }
  const anted = shownStakes() !== "hidden" && result.money.some((cents) => cents !== 0);
  const staked = unit === "cents" || anted;
  return (
    <section class="standings paper" aria-label="Standings">
      <header>
        <h2>
          {headline(
            names.filter((_, seat) => result.winners.includes(seat)),
            partners,
          )}
        </h2>
        <button
          type="button"
          class="button quiet icon"
          aria-label="Show the scores"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          <Icon name={folded ? "up" : "down"} />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="bare-list" hidden={folded} tabIndex={0}>
        {ranked(result, lowestWins).map((seat) => {
          const cents = result.money[seat] ?? 0;
          return (
            <li key={seat}>
              <span class="standings-mark">
                {result.winners.includes(seat) && <Icon name="crown" />}
              </span>
              <strong class="clipped">{names[seat]}</strong>
              {unit === "points" && <span>{points(result.scores[seat] ?? 0)}</span>}
              {staked && (
                <span class={`standings-money ${cents < 0 ? "bad" : "good"}`}>
                  {signedMoney(cents)}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <PlayAgain session={session} />
    </section>
  );
}
