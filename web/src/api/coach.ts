/** The coach's routes: hints during a game, and the review after it. */

import { persistently, request } from "./http";
import { uiTable } from "./routes";
import type { Result, Sheet, StoryLine } from "./types";

export interface Advice {
  move: string;
  value: number;
  why: string;
  exact: boolean;
}

/** A move and what came of it. The last moment is the end of the game, and has no move. */
export interface Moment {
  seat: number | null;
  move: string | null;
  lines: string[];
}

export type Unit = "chance" | "points" | "cents";

export interface Outline {
  moments: Moment[];
  /** What a loss is counted in. Null if there is no advice, as on a score pad. */
  unit: Unit | null;
}

/** One moment, as the seat that moved in it saw it. */
export interface Position {
  seat: number | null;
  view: unknown;
  legal_moves: string[];
  to_act: number[];
  result: Result;
  story: StoryLine[];
  sheet: Sheet;
  in_words: string[];
}

export interface Verdict {
  /** Null if there was nothing to decide. */
  best: Advice | null;
  /** Null if the coach did not weigh the move that was made. */
  loss: number | null;
  /** Each seat's chance to win, before the move. */
  chances: number[] | null;
}

/** How one seat's chance to win got from `start` to `end`. */
export type Account = Record<"start" | "luck" | "skill" | "gifts" | "end", number>;

export interface Findings {
  /** The share of the rules that is solved. No verdict comes until that is 1. */
  studied: number;
  verdicts: Verdict[];
  accounts: Account[];
}

const ask = <T>(code: string, path: string, tokens: string[] = []) =>
  persistently(() => request<T>(`${uiTable(code)}/${path}`, tokens));

export const getHint = (code: string, tokens: string[]) => ask<Advice>(code, "hint", tokens);
export const getStudy = (code: string) => ask<number>(code, "study");
export const getOutline = (code: string) => ask<Outline>(code, "review");
export const getPosition = (code: string, moment: number) =>
  ask<Position>(code, `review/positions/${moment}`);
export const getFindings = (code: string, from: number) =>
  ask<Findings>(code, `review/verdicts/${from}`);
