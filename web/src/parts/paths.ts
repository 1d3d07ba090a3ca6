/** The addresses of the pages, so that one page can link to another without importing it. */

import type { Rules } from "../api/types";

export const NEW_NIGHT = "/n";
export const NIGHT_CODE_LENGTH = 10;

export const nightPath = (code: string) => `/n/${code}`;
export const stagePath = (night: string) => `/n/${night}/stage`;
export const learnPath = (game: string) => `/learn/${game}`;
export const nightFromPath = (table: string) => `/t/${table}/night`;
export const tablePath = (code: string) => `/t/${code}`;
export const reviewPath = (code: string) => `/t/${code}/review`;
export const gamePath = (code: string) => `/history/games/${code}`;

export function oddsPath(game: string, rules: Rules = {}): string {
  const query = new URLSearchParams({ game });
  if (Object.keys(rules).length > 0) query.set("rules", JSON.stringify(rules));
  return `/odds?${query}`;
}
