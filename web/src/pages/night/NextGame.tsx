import { useState } from "preact/hooks";
import type { GameInfo, Mode } from "../../api/types";
import { Settling } from "../../parts/Settling";
import type { NightProps } from "./night";
import { PickPlayers } from "./PickPlayers";

const seats = ({ fewest, most }: GameInfo) =>
  fewest === most ? `${most} players` : `${fewest}–${most} players`;

export function NextGame({ night, games }: NightProps) {
  const [chosen, setChosen] = useState<{ game: GameInfo; mode: Mode } | null>(null);
  const offer = (game: GameInfo, mode: Mode, label: string, look: string) =>
    game.modes.includes(mode) && (
      <button type="button" class={`button ${look}`} onClick={() => setChosen({ game, mode })}>
        {label}
      </button>
    );
  return (
    <section class="panel paper stack">
      <h2>Start a game</h2>
      <Settling after={chosen}>
        <ul class="night-rows bare-list" aria-label="Games to start">
          {games.map((game) => (
            <li key={game.name} aria-label={game.title}>
              <span class="night-words">
                <strong>{game.title}</strong>
                <span class="fine-print">{seats(game)}</span>
              </span>
              {offer(game, "pad", "Keep score", "quiet")}
              {offer(game, "table", "Play", "primary")}
            </li>
          ))}
        </ul>
      </Settling>
      {chosen && <PickPlayers {...{ night, games, ...chosen }} onClose={() => setChosen(null)} />}
    </section>
  );
}
