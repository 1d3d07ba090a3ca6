/** The routes of a score pad. */

import { request } from "./http";
import { uiTable } from "./routes";
import type { Rules, Snapshot } from "./types";

export interface Entry {
  /** Its place on the pad, where 0 says who is first. */
  index: number;
  move: string;
  told: string[];
}

/** Replaces the entry at `index`, removes it (no `move`), or puts one before it. */
export interface Correction {
  index: number;
  was: string;
  seq: number;
  move: string | null;
  insert: boolean;
}

export function createPad(game: string, names: string[], rules: Rules) {
  const body = { game, mode: "pad", rules, seats: names.map((name) => ({ name })) };
  return request<{ code: string; host_token: string }>("/api/tables", [], body);
}

export const sendEntry = (code: string, tokens: string[], id: string, move: string) =>
  request<Snapshot>(`/api/tables/${code}/moves`, tokens, { id, move });

export const getEntries = (code: string) => request<Entry[]>(`${uiTable(code)}/entries`);

export const getViewBefore = (code: string, index: number) =>
  request<unknown>(`${uiTable(code)}/entries/${index}/before`);

export const sendCorrection = (code: string, tokens: string[], correction: Correction) =>
  request<Snapshot>(`${uiTable(code)}/corrections`, tokens, correction);

export const sendLatecomer = (code: string, tokens: string[], name: string) =>
  request<Snapshot>(`${uiTable(code)}/latecomers`, tokens, { name });
