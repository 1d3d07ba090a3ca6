/** `gamenight.games.farkle.view`, as far as the screen reads it. */

export interface Kept {
  dice: number[];
  points: number;
}

export interface Keep extends Kept {
  dice_left: number;
  may_stop: boolean;
}

export interface LastTurn {
  seat: number;
  outcome: "scored" | "farkle" | "six_of_a_kind";
  /** What was scored, or for a farkle what was lost. */
  points: number;
  penalty: number;
  roll: number[];
  kept: Kept[];
}

export interface FarkleView {
  rules: { target: number; entry: number; ante: number; three_farkles_penalty: number };
  scores: number[];
  on_board: boolean[];
  farkles: number[];
  turn: number;
  leader: number | null;
  phase: "roll" | "keep" | "choose" | "over";
  roll: number[];
  /** Best first. */
  keeps: Keep[];
  kept: Kept[];
  turn_points: number;
  dice_left: number;
  hot_dice: boolean;
  may_stop: boolean;
  least_score: number;
  to_overtake: number | null;
  rolls: number;
  last: LastTurn | null;
}

/** The turn before, for as long as its dice still lie on the table. */
export function endedTurn(view: FarkleView): LastTurn | null {
  return view.phase === "roll" || view.phase === "over" ? view.last : null;
}
