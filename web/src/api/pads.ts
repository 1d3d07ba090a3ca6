/** The routes of a score pad. */

import { request } from "./http";
import { uiTable } from "./routes";
import type { Correction, Entry, Snapshot } from "./types";

export const getEntries = (code: string) => request<Entry[]>(`${uiTable(code)}/entries`);

export const getViewBefore = (code: string, index: number) =>
  request<unknown>(`${uiTable(code)}/entries/${index}/before`);

export const sendCorrection = (code: string, tokens: string[], correction: Correction) =>
  request<Snapshot>(`${uiTable(code)}/corrections`, tokens, correction);

export const undoCorrection = (code: string, tokens: string[], seq: number) =>
  request<Snapshot>(`${uiTable(code)}/corrections/undo`, tokens, { seq });

/** How these entries would be told in place of those from `at` on, or else after the last. */
export function getTrial(code: string, moves: string[], at?: number) {
  const query = new URLSearchParams({ at: String(at ?? ""), moves: moves.join("\n") });
  return request<string[]>(`${uiTable(code)}/trial?${query}`);
}

export const sendLatecomer = (code: string, tokens: string[], name: string) =>
  request<Snapshot>(`${uiTable(code)}/latecomers`, tokens, { name });
