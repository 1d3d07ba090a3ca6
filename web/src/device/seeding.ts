/** This device's part in a table's chance: see the commitment first, and only then give a seed. */

import { randomHex } from "../api/random";
import { getTable, sendAction } from "../api/routes";
import type { Level, Snapshot } from "../api/types";
import { tokensFor } from "./identity";
import { keptTable, noteTable } from "./memory";

export function notePromise({ code, commitment, status }: Snapshot): void {
  if (commitment && !keptTable(code).promised) {
    noteTable(code, { promised: { commitment, beforePlay: status === "lobby" } });
  }
}

/** The same seed each time. There is none for a table that promises nothing, such as a pad. */
export function seedFor(table: Snapshot): string | undefined {
  if (!table.commitment) return undefined;
  notePromise(table);
  const seed = keptTable(table.code).seed ?? randomHex(16);
  noteTable(table.code, { seed });
  return seed;
}

/** Starts a table whose lobby is not on screen. */
export async function startUnseen(code: string, fill: Level | null = null) {
  const table = await getTable(code, tokensFor(code));
  if (table.status !== "lobby" || !(table.host || table.anyone_starts)) return;
  await sendAction(code, tokensFor(code), { type: "start", fill, seed: seedFor(table) });
}
