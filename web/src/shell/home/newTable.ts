/** The two ways to open a table. Each gives its code. */

import { createTable, joinTable } from "../../api/routes";
import type { GameInfo } from "../../api/types";
import { clients } from "../../games/registry";
import { keepTokens } from "../memory";
import { startUnseen } from "../seeding";

export async function openForFriends(game: GameInfo, seats = game.fewest): Promise<string> {
  const { code, host_token } = await createTable(game.name, Array(seats).fill(null));
  keepTokens(code, [host_token]);
  return code;
}

export async function openAgainstBots(game: GameInfo, name: string): Promise<string> {
  const code = await openForFriends(game, clients[game.name]?.playsBestWith);
  const { token } = await joinTable(code, name);
  await startUnseen(code, keepTokens(code, [token]), "casual");
  return code;
}
