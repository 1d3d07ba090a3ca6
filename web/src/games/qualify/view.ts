/** `gamenight.games.qualify.view`, as far as the screen reads it. */

export interface Limits {
  min_bet: number;
  max_bet: number | null;
}

export interface LastTurn {
  turn: {
    seat: number;
    bet: number;
    total: number;
    matches: number;
    /** Cents won from each opponent. Below 0 is a loss. */
    gain: number;
    opponents: number[];
  };
  aside: number[];
  pay_number: number | null;
  payoff_roll: number[];
}

export interface QualifyView {
  rules: Limits;
  money: number[];
  /** Null in Par. */
  banker: number | null;
  shooter: number;
  round: number;
  rounds: number;
  phase: "bet" | "cast" | "payoff" | "over";
  bets: (number | null)[];
  to_bet: number[];
  cast: number[];
  aside: number[];
  total: number;
  dice_left: number;
  needed: number;
  prospect: "sure" | "open" | "lost";
  pay_number: number | null;
  rolls: number;
  last: LastTurn | null;
}

/** The turn before, for as long as its dice still lie on the table. */
export function settledTurn(view: QualifyView): LastTurn | null {
  return view.aside.length === 0 ? view.last : null;
}

/** What the game counts, and how far it has got. Qualify's round is one Banker's; Par has none. */
export function progress(view: Pick<QualifyView, "banker" | "round" | "rounds">): [string, string] {
  return [view.banker === null ? "Turn" : "Round", `${view.round} of ${view.rounds}`];
}
