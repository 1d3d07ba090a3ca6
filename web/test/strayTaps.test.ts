import assert from "node:assert/strict";
import { test } from "node:test";
import { StrayTaps, type Tap } from "../src/parts/strayTaps";

const tap = (time: number, x = 0, by: Tap["by"] = "finger"): Tap => ({ time, x, y: 0, by });

function afterAShift(...later: Tap[]): boolean[] {
  const taps = new StrayTaps();
  assert.equal(taps.isStray(tap(0)), false);
  taps.noteShift();
  return later.map((each) => taps.isStray(each));
}

test("quick taps on what has just appeared are stray, but only for a moment", () => {
  assert.deepEqual(afterAShift(tap(200, 15), tap(400), tap(700)), [true, true, false]);
});

test("a quick tap somewhere else is meant", () => {
  assert.deepEqual(afterAShift(tap(200, 60)), [false]);
  assert.deepEqual(afterAShift(tap(200, 15, "mouse")), [false]);
  assert.deepEqual(afterAShift(tap(200, 1, "mouse")), [true]);
});

test("a key that stays where it is can be tapped quickly", () => {
  assert.deepEqual(afterAShift(tap(900), tap(1000), tap(1100)), [false, false, false]);
});

test("a dialog that a key has closed can be opened again at once", () => {
  const taps = new StrayTaps();
  taps.isStray(tap(0));
  taps.noteKey();
  taps.noteShift();
  assert.equal(taps.isStray(tap(300)), false);
});
