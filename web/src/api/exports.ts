/** The routes that take a game away from its table. */

import { request } from "./http";
import { uiTable } from "./routes";
import type { About } from "./types";

export const getAbout = (code: string, tokens: string[]) =>
  request<About>(`${uiTable(code)}/about`, tokens);
export const deleteGame = (code: string, tokens: string[]) =>
  request(`${uiTable(code)}/delete`, tokens, {});
export const recordAddress = (code: string) => `${uiTable(code)}/record.json`;
export const csvAddress = (code: string) => `${uiTable(code)}/sheet.csv`;
