import assert from "node:assert/strict";
import { test } from "node:test";
import { momentFor, wantedSeat } from "../src/table/sharing";

const calls = (awaited: number[], turn?: number) => ({ held: [0, 1, 2], awaited, turn });

test("the phone goes to the player on turn, and then to whoever has yet to answer", () => {
  assert.equal(wantedSeat(calls([0, 1, 2], 1)), 1);
  assert.equal(wantedSeat(calls([0, 2], 1)), 0);
  assert.equal(wantedSeat(calls([], 1)), 1);
  assert.equal(wantedSeat(calls([2])), 2);
  assert.equal(wantedSeat(calls([])), null);
});

test("an offer from another phone singles nobody out until one is left to answer", () => {
  assert.equal(wantedSeat(calls([0, 2], 5)), null);
  assert.equal(wantedSeat(calls([2], 5)), 2);
});

test("a hand is covered when someone else is called, and not when others answer", () => {
  const deciding = momentFor(0, calls([0, 1, 2], 0));
  assert.equal(momentFor(0, calls([0, 2], 0)), deciding);
  assert.equal(momentFor(0, calls([], 0)), deciding);
  assert.notEqual(momentFor(0, calls([2], 0)), deciding);
  assert.notEqual(momentFor(0, calls([0, 1], 1)), deciding);
});
