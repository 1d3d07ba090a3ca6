import { useState } from "preact/hooks";
import type { GameInfo, Mode, Rules } from "../api/types";
import { counted } from "../parts/format";
import { asStaked } from "../shell/lobby/HouseRules";
import { keepNightTokens } from "../shell/memory";
import { RulesForm } from "../shell/rules/RulesForm";
import { startUnseen } from "../shell/seeding";
import { useAttempt } from "../shell/useAttempt";
import { arrangeGame } from "./api";
import type { Visit } from "./useNight";

interface Props {
  visit: Visit;
  games: GameInfo[];
  sittingOut: string[];
}

function fit({ fewest, most }: GameInfo, players: number): string {
  if (players > most) return `${players - most} must sit out`;
  return players < fewest ? `With ${counted(fewest - players, "bot")}` : counted(players, "player");
}

export function NextGame({ visit: { night, send, enter }, games, sittingOut }: Props) {
  const [lobbyFirst, setLobbyFirst] = useState(false);
  const [ruling, setRuling] = useState<GameInfo | null>(null);
  const { attempt } = useAttempt();
  const players = night.people.filter(({ name }) => !sittingOut.includes(name)).length;

  const open = (game: string, mode: Mode, rules: Rules | null) =>
    send(async (code, held) => {
      const table = await arrangeGame(code, held, { game, mode, sitting_out: sittingOut, rules });
      const tokens = keepNightTokens(code, table.tokens);
      const waits = lobbyFirst && mode === "table";
      try {
        if (!waits) await startUnseen(table.code, tokens, "casual");
      } finally {
        enter(table.code);
      }
    });

  /** A pad has no lobby, so its rules are asked for here. */
  function start(game: GameInfo, mode: Mode) {
    if (lobbyFirst && mode === "pad") setRuling(game);
    else attempt(() => open(game.name, mode, null));
  }

  const lastRules = (game: GameInfo) =>
    night.ledger.games.filter((played) => played.game === game.name).pop()?.rules;

  return (
    <section class="panel paper stack">
      <h2>{night.ledger.games.length > 0 ? "The next game" : "The first game"}</h2>
      <ul class="night-rows bare-list" aria-label="Games to start">
        {games.map((game) => (
          <li key={game.name} aria-label={game.title}>
            <span class="night-words">
              <strong class="clipped">{game.title}</strong>
              <span class="fine-print clipped">{fit(game, players)}</span>
            </span>
            {game.modes.includes("pad") && (
              <button type="button" class="button quiet" onClick={() => start(game, "pad")}>
                Keep score
              </button>
            )}
            <button type="button" class="button primary" onClick={() => start(game, "table")}>
              Play
            </button>
          </li>
        ))}
      </ul>
      <label class="switch-field">
        <input
          type="checkbox"
          checked={lobbyFirst}
          onChange={({ currentTarget }) => setLobbyFirst(currentTarget.checked)}
        />
        Choose rules, seats and bots first
      </label>
      {ruling && (
        <RulesForm
          game={asStaked(ruling)}
          rules={lastRules(ruling) ?? ruling.presets.house ?? {}}
          save={(rules) => open(ruling.name, "pad", rules)}
          onClose={() => setRuling(null)}
        />
      )}
    </section>
  );
}
