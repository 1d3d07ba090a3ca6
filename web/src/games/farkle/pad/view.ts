/** `gamenight.games.farkle.pad`, as far as the pad reads it. */

import type { Presence } from "../../../api/types";

export type FarklePadView = {
  rules: { target: number; entry: number; three_farkles_penalty: number };
  scores: number[];
  on_board: boolean[];
  farkles: number[];
  presence: Presence[];
  turn: number;
  least_score: number;
  leader: number | null;
  /** In the last round, by seat: the turn that takes the lead. */
  needs: Record<number, number | undefined>;
  /** Every keep that scores, with its points, best first. */
  keeps: [number[], number][];
  winning_rolls: number[][];
  over: boolean;
};

export const FARKLE = "turn 0";
export const SIX_OF_A_KIND = "six-of-a-kind";
