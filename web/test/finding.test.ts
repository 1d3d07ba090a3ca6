import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameInfo } from "../src/api/types";
import { findGames, titleOf } from "../src/rules/finding";

const way = (title: string, ...also_called: string[]) => ({ title, blurb: "", also_called });

const GAMES = [
  { title: "Farkle", variants: { house: way("House", "10,000"), zilch: way("Zilch") } },
  { title: "Par", variants: { house: way("House") } },
  {
    title: "May I",
    variants: {
      house: way("House", "Contract Rummy"),
      liverpool: way("Liverpool", "Liverpool Rummy"),
    },
  },
] as unknown as GameInfo[];

for (const [typed, titles] of [
  ["", ["Farkle", "Par", "May I"]],
  ["zil", ["Farkle: Zilch"]],
  ["10 000", ["Farkle: 10,000"]],
  ["10000 dice game", ["Farkle: 10,000"]],
  ["May I?", ["May I"]],
  ["farkle dice", ["Farkle"]],
  ["RUMMY", ["May I: Contract Rummy", "May I: Liverpool"]],
  ["Parcheesi", []],
  ["house", []],
] as const) {
  test(`"${typed}" finds [${titles}]`, () => {
    assert.deepEqual(findGames(GAMES, typed).map(titleOf), titles);
  });
}
