import type { Meld } from "./generated";

/** One legal way to play a card on a meld. */
export interface Place {
  move: string;
  number: number;
  meld: Meld;
  swap: boolean;
  end: string | undefined;
}

export function placesFor(card: string, moves: string[], melds: Meld[]): Place[] {
  return moves.flatMap((move) => {
    const [verb, played, number, end] = move.split(" ");
    const meld = melds[Number(number)];
    if ((verb !== "add" && verb !== "swap") || played !== card || !meld) return [];
    return [{ move, number: Number(number), meld, swap: verb === "swap", end }];
  });
}

export function placeInWords({ swap, end }: Place): string {
  if (swap) return end ? `Swap, and move the joker to the ${end} end` : "Swap, and take the joker";
  return end ? `Add at the ${end} end` : "Add";
}
