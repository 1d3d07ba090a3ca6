import type { NightGame } from "../../api/types";
import { listed } from "../../parts/format";
import { Icon } from "../../parts/Icon";
import { titleOf } from "../../session/title";
import type { NightProps } from "./night";
import { enter } from "./useNight";

const NOTES_SHOWN = 4;

function outcome({ abandoned, winners }: NightGame): string {
  if (abandoned) return "Abandoned";
  return winners.length > 0 ? `${listed(winners)} won` : "Nobody won";
}

/** The games that are over, and what else has happened. The latest come first. */
export function SoFar({ night, games }: NightProps) {
  const played = night.ledger.games.filter(({ status }) => status === "over").reverse();
  const notes = night.notes.slice(-NOTES_SHOWN).reverse();
  if (played.length + notes.length === 0) return null;
  return (
    <section class="panel paper stack">
      <h2>So far tonight</h2>
      {played.length > 0 && (
        <ul class="night-rows bare-list" aria-label="Played">
          {played.map((game) => (
            <li key={game.code}>
              <button type="button" class="night-row" onClick={() => enter(night, game.code)}>
                <span class="night-words">
                  <strong>{titleOf(games, game)}</strong>{" "}
                  <span class="fine-print">{outcome(game)}</span>
                </span>
                <Icon name="next" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {notes.length > 0 && (
        <ul class="fine-print bare-list" aria-label="Notes">
          {notes.map(({ n, text }) => (
            <li key={n}>{text}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
