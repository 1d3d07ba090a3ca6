/** The routes for nights. */

import { request } from "../api/http";
import { uiTable } from "../api/routes";
import type { Mode, Rules, Snapshot } from "../api/types";
import type { Stakes } from "../parts/format";

export interface Person {
  name: string;
  has_device: boolean;
  you: boolean;
}

export interface Played {
  code: string;
  game: string;
  mode: Mode;
  status: Snapshot["status"];
  players: string[];
  winners: string[];
  rules: Rules;
}

export interface Ledger {
  /** Oldest first, finished or not. */
  games: Played[];
  balances: { name: string; bots: boolean; games: number; wins: number; cents: number }[];
  payments: { payer: string; payee: string; cents: number }[];
  /** False if the payments are only near the fewest. */
  fewest: boolean;
}

export interface Night {
  code: string;
  stakes: Stakes;
  host: boolean;
  people: Person[];
  ledger: Ledger;
}

/** A new night or table, and new tokens to keep for it. */
interface Opened {
  code: string;
  tokens: string[];
}

export const uiNight = (code: string) => `/api/ui/nights/${code}`;

export const openNight = (name: string | null, stakes: Stakes) =>
  request<Opened>("/api/ui/nights", [], { name, stakes });

export const openNightFrom = (table: string, tokens: string[], stakes: Stakes) =>
  request<Opened>(`${uiTable(table)}/night`, tokens, { stakes });

export const getNight = (code: string, tokens: string[]) => request<Night>(uiNight(code), tokens);

export const joinNight = (code: string, name: string) =>
  request<{ token: string }>(`${uiNight(code)}/join`, [], { name });

export const addName = (code: string, tokens: string[], name: string) =>
  request(`${uiNight(code)}/names`, tokens, { name });

export const removeName = (code: string, tokens: string[], name: string) =>
  request(`${uiNight(code)}/departures`, tokens, { name });

export const moveUp = (code: string, tokens: string[], name: string) =>
  request(`${uiNight(code)}/order`, tokens, { name });

export const setStakes = (code: string, tokens: string[], stakes: Stakes) =>
  request(`${uiNight(code)}/stakes`, tokens, { stakes });

export const arrangeGame = (
  code: string,
  tokens: string[],
  plan: { game: string; mode: Mode; sitting_out: string[]; rules: Rules | null },
) => request<Opened>(`${uiNight(code)}/games`, tokens, plan);
