/** `gamenight.games.qualify.pad`, as far as the pad reads it. */

import type { Presence } from "../../../api/types";
import type { LastTurn, Limits } from "../view";

export interface QualifyPadView {
  rules: Limits;
  money: number[];
  /** Null in Par. */
  banker: number | null;
  shooter: number;
  presence: Presence[];
  round: number;
  rounds: number;
  last_bets: Record<number, number | undefined>;
  last: LastTurn["turn"] | null;
  /** The lowest and the highest. */
  totals: [number, number];
  /** By qualifying total: the face whose matches its entry also gives. */
  pay_numbers: Record<number, number | undefined>;
  most_matches: number;
  over: boolean;
}

/** The bet, the total and any matches. */
export const numbersOf = (entry: string) => entry.split(" ").slice(1).map(Number);
