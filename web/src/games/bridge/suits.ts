import { sortedCards, suitOf } from "../../parts/cards";

/** Trumps first, then black and red by turns. */
const ORDERS: Record<string, string> = { H: "HSDC", D: "DSHC", C: "CHSD" };
const PLAIN = "SHCD";
/** As hands are printed. */
export const BY_RANK = "SHDC";

export const trumpsFirst = (strain: string | undefined) => ORDERS[strain ?? ""] ?? PLAIN;

/** A hand's four suits, each from high to low. */
export function inSuits(hand: string[], order: string): { suit: string; cards: string[] }[] {
  const falling = sortedCards(hand, "rank").reverse();
  return [...order].map((suit) => ({
    suit,
    cards: falling.filter((card) => suitOf(card) === suit),
  }));
}
