/** A finished game in words. */

import type { Result } from "../api/types";
import { counted, listed, shownStakes, signedMoney } from "../parts/format";

/** More names than this make a list, and not a headline. */
const MOST_NAMED = 4;

export interface Scoring {
  unit: "points" | "cents";
  lowestWins: boolean;
  partners: boolean;
}

/** Winners first, since a game can be won outright from behind. */
export function ranked({ scores, winners }: Result, lowestWins: boolean): number[] {
  const score = (seat: number) => (scores[seat] ?? 0) * (lowestWins ? -1 : 1);
  const won = (seat: number) => Number(winners.includes(seat));
  return scores.map((_, seat) => seat).sort((a, b) => won(b) - won(a) || score(b) - score(a));
}

export function headlineOf({ winners }: Result, names: string[], partners: boolean): string {
  const named = listed(names.filter((_, seat) => winners.includes(seat)));
  if (winners.length === 0) return "The game is over";
  if (winners.length === 1) return `${named} wins!`;
  if (winners.length === names.length) return "It’s a tie!";
  if (partners && winners.length === 2) return `${named} win!`;
  return `${winners.length > MOST_NAMED ? `${winners.length} players` : named} share the win`;
}

/** What the winners scored. It is empty if they did not all score the same. */
export function winningScore(
  result: Result,
  { unit, partners }: Omit<Scoring, "lowestWins">,
): string {
  const scores = result.winners.map((seat) => result.scores[seat] ?? 0);
  const [score] = scores;
  if (score === undefined || scores.some((other) => other !== score)) return "";
  const each = scores.length > 1 && !partners ? " each" : "";
  if (unit === "points") return counted(score, "point") + each;
  return score === 0 ? "All square" : signedMoney(score) + each;
}

/** Whether the standings have a column for what was won and lost. */
export function isStaked({ money }: Result, unit: Scoring["unit"]): boolean {
  return unit === "cents" || (shownStakes() !== "hidden" && money.some((cents) => cents !== 0));
}
