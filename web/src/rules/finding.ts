/** Finding a game by the name that someone knows it by. */

import type { GameInfo } from "../api/types";

export interface Found {
  game: GameInfo;
  /** Undefined if it was the game itself that was found. */
  preset?: string;
}

// Or "par" would be found in "parcheesi".
const SHORTEST_PART = 5;

const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A preset's names. Every game has a `house`, so that word is not one of them. */
export function namesOf(game: GameInfo, preset: string): string[] {
  const { title = preset, also_called = [] } = game.variants[preset] ?? {};
  return preset === "house" ? also_called : [title, ...also_called];
}

/** Such as "Farkle: Zilch". */
export function titleOf({ game, preset }: Found): string {
  const [name] = preset ? namesOf(game, preset) : [];
  return name ? `${game.title}: ${name}` : game.title;
}

/** Every game if nothing is typed. Half a name will do, and so will a name with more after it. */
export function findGames(games: GameInfo[], typed: string): Found[] {
  const wanted = bare(typed);
  const fits = (name: string) =>
    bare(name).includes(wanted) ||
    (bare(name).length >= SHORTEST_PART && wanted.includes(bare(name)));
  return games.flatMap((game): Found[] => {
    if (bare(game.title).startsWith(wanted)) return [{ game }];
    const presets = Object.keys(game.variants).filter((key) => namesOf(game, key).some(fits));
    if (presets.length > 0) return presets.map((preset) => ({ game, preset }));
    return fits(game.title) ? [{ game }] : [];
  });
}
