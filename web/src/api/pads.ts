/** The routes of a score pad. */

import { request } from "./http";
import { uiTable } from "./routes";
import type { Correction, Entry, Snapshot } from "./types";

export const getEntries = (code: string) => request<Entry[]>(`${uiTable(code)}/entries`);

export const getViewBefore = (code: string, index: number) =>
  request<unknown>(`${uiTable(code)}/entries/${index}/before`);

export const sendCorrection = (code: string, tokens: string[], correction: Correction) =>
  request<Snapshot>(`${uiTable(code)}/corrections`, tokens, correction);

export const sendLatecomer = (code: string, tokens: string[], name: string) =>
  request<Snapshot>(`${uiTable(code)}/latecomers`, tokens, { name });
