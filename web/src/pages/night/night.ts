/** What the parts of a night's page read from it. */

import type { GameInfo, NightInfo, PersonInfo } from "../../api/types";
import { titleOf } from "../../session/title";

export interface NightProps {
  night: NightInfo;
  games: GameInfo[];
}

export const everyone = (night: NightInfo) => [...night.people, ...night.gone_home];

/** `At Farkle`, or `Keeping score`. Null for someone who is free. */
export function whereIs({ id, table }: PersonInfo, { night, games }: NightProps): string | null {
  const game = night.ledger.games.find(({ code }) => code === table);
  if (game) return `${game.status === "lobby" ? "Waiting for" : "At"} ${titleOf(games, game)}`;
  return Object.values(night.keepers).includes(id) ? "Keeping score" : null;
}
