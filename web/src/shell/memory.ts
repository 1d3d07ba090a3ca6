/** What this device remembers: a name, and the tokens of its tables and nights. */

import { keys, read, write } from "../api/storage";

const NAME = "gamenight.name";
const TABLE = "gamenight.table.";
const NIGHT = "gamenight.night.";
const DAY_MS = 24 * 60 * 60 * 1000;

/** What is kept about one table or night. */
interface Kept {
  tokens: string[];
  visited: number;
  over?: boolean;
  /** The night that this device came to a table from. */
  night?: string;
  /** The first commitment that this device saw at a table, and whether that was before play. */
  promised?: { commitment: string; beforePlay: boolean };
  /** This device's share of a table's randomness. */
  seed?: string;
  /** Whom a night's host is leaving out of the next game. */
  sittingOut?: string[];
}

export const rememberedName = () => read(NAME) ?? "";
export const rememberName = (name: string) => write(NAME, name.trim());

function kept(key: string): Kept {
  try {
    const entry = JSON.parse(read(key) ?? "{}");
    if (Array.isArray(entry.tokens)) return entry;
  } catch {
    // A damaged entry is as good as none.
  }
  return { tokens: [], visited: 0 };
}

/** The tables or nights where this device holds a token, the latest first. */
function visits(prefix: string) {
  return keys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ code: key.slice(prefix.length), ...kept(key) }))
    .filter(({ tokens }) => tokens.length > 0)
    .sort((a, b) => b.visited - a.visited);
}

export const keptTable = (code: string) => kept(TABLE + code);

export function noteTable(code: string, changes: Partial<Kept>): void {
  write(TABLE + code, JSON.stringify({ ...keptTable(code), ...changes }));
}

/** Returns all of the table's tokens, the new ones last. */
export function keepTokens(code: string, added: string[]): string[] {
  const tokens = [...new Set([...keptTable(code).tokens, ...added])];
  noteTable(code, { tokens, visited: Date.now() });
  return tokens;
}

/** The codes of the unfinished tables where this device holds a token, the latest first. */
export function unfinishedCodes(): string[] {
  return visits(TABLE)
    .filter(({ over }) => !over)
    .map(({ code }) => code);
}

export const keptNight = (code: string) => kept(NIGHT + code);

export function noteNight(code: string, changes: Partial<Kept>): void {
  write(NIGHT + code, JSON.stringify({ ...keptNight(code), ...changes }));
}

/** Returns all of the night's tokens, the new ones last. */
export function keepNightTokens(code: string, added: string[]): string[] {
  const tokens = [...new Set([...keptNight(code).tokens, ...added])];
  noteNight(code, { tokens, visited: Date.now() });
  return tokens;
}

/** The code of the night that this device was last at, unless that was over a day ago. */
export function tonight(): string | undefined {
  return visits(NIGHT).find(({ visited }) => Date.now() - visited < DAY_MS)?.code;
}
