import assert from "node:assert/strict";
import { test } from "node:test";
import type { Result } from "../src/api/types";
import { headlineOf, ranked, winningScore } from "../src/session/outcome";

const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
const POINTS = { unit: "points", lowestWins: false, partners: false } as const;

const result = (scores: number[], winners: number[]) =>
  ({ over: true, scores, winners, money: scores }) as Result;

for (const [winners, players, partners, headline] of [
  [[1], 3, false, "Bo wins!"],
  [[0, 2], 4, true, "Ann and Cy win!"],
  [[0, 2], 4, false, "Ann and Cy share the win"],
  [[0, 1], 2, false, "It’s a tie!"],
  [[0, 1, 2, 3], 4, true, "It’s a tie!"],
  [[0, 1, 2, 3, 4], 6, false, "5 players share the win"],
  [[], 2, false, "The game is over"],
] as const) {
  test(`winners [${winners}] of ${players} make the headline "${headline}"`, () => {
    assert.equal(headlineOf(result([], [...winners]), NAMES.slice(0, players), partners), headline);
  });
}

test("someone who wins outright from behind is ranked first", () => {
  assert.deepEqual(ranked(result([9000, 0, 9500], [1]), false), [1, 2, 0]);
  assert.deepEqual(ranked(result([90, 10, 45], [1]), true), [1, 2, 0]);
});

test("the winning score is said once for partners, and for each of those who tie", () => {
  const shared = result([1200, 0, 1200, 0], [0, 2]);
  assert.equal(winningScore(shared, POINTS), "1,200 points each");
  assert.equal(winningScore(shared, { ...POINTS, partners: true }), "1,200 points");
  assert.equal(winningScore(result([6, -6], [0]), { ...POINTS, unit: "cents" }), "+6¢");
  assert.equal(winningScore(result([0, 0], [0, 1]), { ...POINTS, unit: "cents" }), "All square");
});
