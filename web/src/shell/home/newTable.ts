/** The two ways to open a table. Each gives its code. */

import { createTable, takeSeat } from "../../api/routes";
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
  const { playsBestWith, usualSeat = 0 } = clients[game.name] ?? {};
  const code = await openForFriends(game, playsBestWith);
  const { token } = await takeSeat(code, usualSeat, name);
  await startUnseen(code, keepTokens(code, [token]), "casual");
  return code;
}
