import type { LastTurn, QualifyView } from "./generated";

/** The turn before, for as long as its dice still lie on the table. */
export function settledTurn(view: QualifyView): LastTurn | null {
  return view.aside.length === 0 ? view.last : null;
}

/** What the game counts, and how far it has got. Qualify's round is one Banker's; Par has none. */
export function progress(view: Pick<QualifyView, "banker" | "round" | "rounds">): [string, string] {
  return [view.banker === null ? "Turn" : "Round", `${view.round} of ${view.rounds}`];
}
