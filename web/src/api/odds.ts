/** The routes for the odds. */

import { request } from "./http";
import type { Judged, OnOffer, Question, Reported, Rules } from "./types";

export const getOffers = () => request<OnOffer[]>("/api/ui/odds");

export const getReport = (game: string, rules: Rules) =>
  request<Reported>(`/api/ui/odds/${game}`, [], { rules } satisfies Question);

/** Each game's calculator has its own kind of verdict. */
export const getVerdict = <Verdict>(game: string, question: Question) =>
  request<Omit<Judged, "verdict"> & { verdict: Verdict }>(
    `/api/ui/odds/${game}/calculator`,
    [],
    question,
  );
