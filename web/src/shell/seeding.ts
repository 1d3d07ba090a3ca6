/** This device's part in a table's chance: see the commitment first, and only then give a seed. */

import { getTable, sendAction } from "../api/routes";
import type { Level, Snapshot } from "../api/types";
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
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const seed = keptTable(table.code).seed ?? fresh;
  noteTable(table.code, { seed });
  return seed;
}

/** Starts a table whose lobby is not on screen. */
export async function startUnseen(code: string, tokens: string[], fill: Level | null) {
  const table = await getTable(code, tokens);
  if (table.status !== "lobby" || !(table.host || table.anyone_starts)) return;
  await sendAction(code, tokens, { type: "start", fill, seed: seedFor(table) });
}
