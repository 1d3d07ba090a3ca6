/** Contracts in words. */

import { counted, listed } from "../../parts/format";
import type { CustomContract, HandRules, MayIRules } from "./generated";

/** One hand, as the rules write it. */
export type Written = MayIRules["contracts"][number];
export type Lengths = Pick<HandRules, "sets" | "runs">;

/** The lengths that `[sets, runs]` stands for, which go without saying. */
export const USUAL = { sets: 3, runs: 4 };

export function spelledOut(hand: Written): CustomContract & Lengths {
  if (!Array.isArray(hand)) return { sets: [], runs: [], ...hand };
  return { sets: Array(hand[0]).fill(USUAL.sets), runs: Array(hand[1]).fill(USUAL.runs) };
}

export const areUsual = (hand: Lengths, kind: keyof Lengths) =>
  hand[kind].every((length) => length === USUAL[kind]);

/** `2 sets and 1 run`, or `1 set and 1 run of 7`. */
export function contractInWords(hand: Lengths): string {
  const parts = (["sets", "runs"] as const).flatMap((kind) =>
    [...new Set(hand[kind])].map((length) => {
      const melds = counted(hand[kind].filter((each) => each === length).length, kind.slice(0, -1));
      return areUsual(hand, kind) ? melds : `${melds} of ${length}`;
    }),
  );
  return listed(parts);
}

/** What a hand changes for itself: `deal 12, 4 buys`. */
export function changesInWords({ deal, buys, final_discard }: CustomContract): string {
  return [
    deal && `deal ${deal}`,
    typeof buys === "number" && counted(buys, "buy"),
    typeof final_discard === "boolean" && `${final_discard ? "a" : "no"} last discard`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function contractsInWords(hands: Written[]): string {
  const told = hands.map(spelledOut).map((hand) => {
    const changes = changesInWords(hand);
    return contractInWords(hand) + (changes && ` (${changes})`);
  });
  return told.join("; ");
}

export const aBuyOrMore = (buys: number) => (buys > 1 ? `${buys} buys` : "a buy");
