/** Finding, in what the server's guide has said, the words for one tap. */

import type { Doubt, Refusals } from "../../api/types";

const HOOKS = ["move", "held", "face", "call", "meld"] as const;

export const TAPPABLE = [...HOOKS.map((hook) => `[data-${hook}]`), "[aria-disabled]"].join();

/** `greyed` is null for something that is never greyed, such as a card in one's hand. */
export function refusalFor(
  refusals: Refusals,
  data: Record<string, string | undefined>,
  greyed: boolean | null,
): string {
  if (greyed === false) return "";
  for (const hook of HOOKS) {
    // A number after a held card tells it from its twin.
    const name = hook === "held" ? data[hook]?.slice(0, 2) : data[hook];
    const words = name === undefined ? undefined : (refusals[hook][name] ?? refusals[hook]["*"]);
    if (words) return words;
  }
  return greyed ? refusals.otherwise : "";
}

function covers({ move, or_more }: Doubt, made: string): boolean {
  if (!or_more) return move === made;
  const [[verb, least], [madeVerb, amount]] = [move.split(" "), made.split(" ")];
  return verb === madeVerb && Number(amount) >= Number(least);
}

export const doubtAbout = (doubts: Doubt[], move: string, then?: string) =>
  doubts.find(
    (doubt) => covers(doubt, move) && (doubt.followed_by === null || doubt.followed_by === then),
  );
