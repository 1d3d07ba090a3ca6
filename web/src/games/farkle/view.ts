import type { FarkleView, LastTurn } from "./generated";

/** The turn before, for as long as its dice still lie on the table. */
export function endedTurn(view: FarkleView): LastTurn | null {
  return view.phase === "roll" || view.phase === "over" ? view.last : null;
}
