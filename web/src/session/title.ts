import type { GameInfo, Snapshot } from "../api/types";

/** `Farkle score pad`, to tell it from a table of Farkle. A game that has no table needs no more. */
export function titleOf(games: GameInfo[], table: Pick<Snapshot, "game" | "title" | "mode">) {
  const hasBoth = games.some((game) => game.name === table.game && game.modes.length > 1);
  return table.mode === "pad" && hasBoth ? `${table.title} score pad` : table.title;
}
