import assert from "node:assert/strict";
import { test } from "node:test";
import { contractsInWords } from "../src/games/mayi/contracts";
import { readHand, writeHand } from "../src/games/mayi/pad/handEntry";

test("every kind of contract is told", () => {
  const told = contractsInWords([
    [2, 1],
    { sets: [4], runs: [4, 7] },
    { runs: [5, 5], deal: 12, buys: 0, final_discard: false },
  ]);
  assert.deepEqual(told.split("; "), [
    "2 sets and 1 run",
    "1 set of 4, 1 run of 4 and 1 run of 7",
    "2 runs of 5 (deal 12, 0 buys, no last discard)",
  ]);
});

test("a hand is written as it was read", () => {
  const outs = {
    "hand 5 0 35": 1,
    "hand 5 10 35": null,
    "hand 0 0 35 out 1 blind": 1,
    "hand 0 5 35 out nobody": null,
  };
  for (const [entry, out] of Object.entries(outs)) {
    assert.equal(readHand(entry).out, out);
    assert.equal(writeHand(readHand(entry), true), entry);
  }
});
