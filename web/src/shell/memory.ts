/** What this device remembers: a name, and the tokens of its tables. */

import { keys, read, write } from "../api/storage";

const NAME = "gamenight.name";
const TABLE = "gamenight.table.";

export interface KeptTable {
  tokens: string[];
  visited: number;
  over?: boolean;
}

export const rememberedName = () => read(NAME) ?? "";
export const rememberName = (name: string) => write(NAME, name.trim());

export function keptTable(code: string): KeptTable {
  try {
    const kept = JSON.parse(read(TABLE + code) ?? "{}");
    if (Array.isArray(kept.tokens)) return kept;
  } catch {
    // A damaged entry is as good as none.
  }
  return { tokens: [], visited: 0 };
}

export function noteTable(code: string, changes: Partial<KeptTable>): void {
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
  return keys()
    .filter((key) => key.startsWith(TABLE))
    .map((key) => key.slice(TABLE.length))
    .map((code) => ({ code, ...keptTable(code) }))
    .filter(({ tokens, over }) => tokens.length > 0 && !over)
    .sort((a, b) => b.visited - a.visited)
    .map(({ code }) => code);
}
