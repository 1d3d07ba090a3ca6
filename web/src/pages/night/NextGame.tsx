import { useState } from "preact/hooks";
import type { GameInfo, Mode } from "../../api/types";
import { Settling } from "../../parts/Settling";
import { type Found, titleOf } from "../../rules/finding";
import { GameFinder } from "../../rules/GameFinder";
import { OtherWays } from "../../rules/OtherWays";
import type { NightProps } from "./night";
import { PickPlayers } from "./PickPlayers";

const seats = ({ fewest, most }: GameInfo) =>
  fewest === most ? `${most} players` : `${fewest}–${most} players`;

export function NextGame({ night, games }: NightProps) {
  const [chosen, setChosen] = useState<{ way: Found; mode: Mode; name: string } | null>(null);
  return (
    <section class="panel paper stack">
      <h2>Start a game</h2>
      <GameFinder games={games}>
        {(found, name) => (
          <Settling after={chosen}>
            <ul class="night-rows night-games bare-list" aria-label="Games to start">
              {found.map((each) => (
                <GameRow
                  key={`${each.game.name} ${each.preset}`}
                  found={each}
                  onChoose={(way, mode) => setChosen({ way, mode, name })}
                />
              ))}
            </ul>
          </Settling>
        )}
      </GameFinder>
      {chosen && <PickPlayers {...{ night, games, ...chosen }} onClose={() => setChosen(null)} />}
    </section>
  );
}

function GameRow({
  found,
  onChoose,
}: {
  found: Found;
  onChoose: (way: Found, mode: Mode) => void;
}) {
  const [way, setWay] = useState(found);
  const { game } = way;
  const offer = (mode: Mode, label: string, look: string) =>
    game.modes.includes(mode) && (
      <button type="button" class={`button ${look}`} onClick={() => onChoose(way, mode)}>
        {label}
      </button>
    );
  return (
    <li aria-label={titleOf(way)}>
      <span class="night-words">
        <strong>{titleOf(way)}</strong>
        <span class="fine-print">{seats(game)}</span>
      </span>
      {offer("pad", "Keep score", "quiet")}
      {offer("table", "Play", "primary")}
      <OtherWays game={game} chosen={way.preset} onPick={(preset) => setWay({ game, preset })} />
    </li>
  );
}
