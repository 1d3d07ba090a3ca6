/** The unfinished tables where this device takes part. */

import { Refusal } from "../api/http";
import { getTable } from "../api/routes";
import type { Snapshot } from "../api/types";
import { tokensFor } from "./identity";
import { noteTable, unfinishedCodes } from "./memory";

const MOST_SHOWN = 6;

async function lookIn(code: string): Promise<Snapshot[]> {
  try {
    const table = await getTable(code, tokensFor(code));
    if (table.status !== "over" && (table.host || table.seat !== null)) return [table];
    noteTable(code, { over: true });
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) noteTable(code, { over: true });
  }
  return [];
}

export async function openTables(): Promise<Snapshot[]> {
  return (await Promise.all(unfinishedCodes().slice(0, MOST_SHOWN).map(lookIn))).flat();
}
