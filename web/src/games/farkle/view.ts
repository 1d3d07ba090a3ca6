import type { FarkleView, LastTurn } from "./generated";

/** The turn before, for as long as its dice still lie on the table. */
export function endedTurn(view: FarkleView): LastTurn | null {
  return view.phase === "roll" || view.phase === "over" ? view.last : null;
}

export function winnerOf({ phase, last, leader }: FarkleView): number | undefined {
  if (phase !== "over") return undefined;
  return last?.outcome === "six_of_a_kind" ? last.seat : (leader ?? undefined);
}
