/** The two ways to open a table. Each gives its code. */

import { createTable } from "../api/routes";
import type { GameInfo } from "../api/types";
import { tokensFor } from "../device/identity";
import { startUnseen } from "../device/seeding";
import { clients } from "../games/registry";

export const NAMELESS = "Guest";

async function open(
  game: GameInfo,
  name: string | null,
  seats: number,
  seat: number,
  preset = "house",
) {
  const plan = { game: game.name, rules: { preset }, seats: Array(seats).fill(null), name, seat };
  return (await createTable(tokensFor(), plan)).code;
}

/** A host who has given a name is seated. */
export const openForFriends = (game: GameInfo, name: string, preset?: string) =>
  open(game, name || null, game.fewest, 0, preset);

export async function openAgainstBots(game: GameInfo, name: string, preset?: string) {
  const { playsBestWith = game.fewest, usualSeat = 0 } = clients[game.name] ?? {};
  const code = await open(game, name, playsBestWith, usualSeat, preset);
  await startUnseen(code, "casual");
  return code;
}
