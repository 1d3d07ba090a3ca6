/** The coach's routes: hints and the guide during a game, and the review after it. */

import { persistently, request } from "./http";
import { asSeat, uiTable } from "./routes";
import type { Advice, Findings, Guided, Outline, Position } from "./types";

const ask = <T>(code: string, path: string, tokens: string[] = []) =>
  persistently(() => request<T>(`${uiTable(code)}/${path}`, tokens));

export const getHint = (code: string, tokens: string[], seat: number) =>
  ask<Advice>(code, `hint${asSeat(seat)}`, tokens);
export const getGuide = (code: string, tokens: string[], seat: number) =>
  ask<Guided>(code, `guide${asSeat(seat)}`, tokens);
export const getSolved = (code: string) => ask<number>(code, "solved");
export const getOutline = (code: string) => ask<Outline>(code, "review");
export const getPosition = (code: string, moment: number) =>
  ask<Position>(code, `review/positions/${moment}`);
export const getFindings = (code: string, from: number) =>
  ask<Findings>(code, `review/verdicts/${from}`);
