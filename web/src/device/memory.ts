/** What this device remembers: a name, and the tables and nights at which it has taken part. */

import { keys, read, write } from "./storage";

const NAME = "gamenight.name";
const TABLE = "gamenight.table.";
const NIGHT = "gamenight.night.";
const DAY_MS = 24 * 60 * 60 * 1000;

/** What is kept about one table or night. */
interface Kept {
  /** The first release gave out a token for each seat. None is added now. */
  tokens?: string[];
  /** When this device was last there with people of its own. Watching leaves it out. */
  visited?: number;
  over?: boolean;
  /** The night that this device came to a table from. */
  night?: string;
  /** The first commitment that this device saw at a table, and whether that was before play. */
  promised?: { commitment: string; beforePlay: boolean };
  /** This device's share of a table's randomness. */
  seed?: string;
}

export const rememberedName = () => read(NAME) ?? "";
export const rememberName = (name: string) => write(NAME, name.trim());

function kept(key: string): Kept {
  try {
    return { ...JSON.parse(read(key) ?? "{}") };
  } catch {
    // A damaged entry is as good as none.
    return {};
  }
}

/** The latest first. */
function visits(...prefixes: string[]) {
  return prefixes
    .flatMap((prefix) =>
      keys()
        .filter((key) => key.startsWith(prefix))
        .map((key) => ({ code: key.slice(prefix.length), visited: 0, ...kept(key) })),
    )
    .filter(({ visited, tokens }) => visited > 0 || tokens?.length)
    .sort((a, b) => b.visited - a.visited);
}

export const keptTable = (code: string) => kept(TABLE + code);

export function noteTable(code: string, changes: Kept): void {
  write(TABLE + code, JSON.stringify({ ...keptTable(code), ...changes }));
}

/** The codes of the unfinished tables where this device takes part, the latest first. */
export function unfinishedCodes(): string[] {
  return visits(TABLE)
    .filter(({ over }) => !over)
    .map(({ code }) => code);
}

export const keptNight = (code: string) => kept(NIGHT + code);

export function noteNight(code: string, changes: Kept): void {
  write(NIGHT + code, JSON.stringify({ ...keptNight(code), ...changes }));
}

/** The code of the night that this device was last at, unless that was over a day ago. */
export function tonight(): string | undefined {
  return visits(NIGHT).find(({ visited, over }) => !over && Date.now() - visited < DAY_MS)?.code;
}

/** The first release's tokens: those for this table or night, and then the latest first. */
export function seatTokens(code: string): string[] {
  const entries = [keptTable(code), keptNight(code), ...visits(TABLE, NIGHT)];
  return [...new Set(entries.flatMap(({ tokens }) => (Array.isArray(tokens) ? tokens : [])))];
}
