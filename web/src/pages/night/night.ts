/** What the parts of a night's page read from it. */

import type { GameInfo, NightGame, NightInfo, PersonInfo } from "../../api/types";

export interface NightProps {
  night: NightInfo;
  games: GameInfo[];
}

export const everyone = (night: NightInfo) => [...night.people, ...night.gone_home];

export function titleOf(games: GameInfo[], { game, mode }: NightGame): string {
  const title = games.find(({ name }) => name === game)?.title ?? game;
  return mode === "pad" ? `${title} score pad` : title;
}

/** `At Farkle`, or `Keeping score`. Null for someone who is free. */
export function whereIs({ id, table }: PersonInfo, { night, games }: NightProps): string | null {
  const game = night.ledger.games.find(({ code }) => code === table);
  if (game) return `${game.status === "lobby" ? "Waiting for" : "At"} ${titleOf(games, game)}`;
  return Object.values(night.keepers).includes(id) ? "Keeping score" : null;
}
