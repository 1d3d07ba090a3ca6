import assert from "node:assert/strict";
import { test } from "node:test";
import type { Keep } from "../src/games/farkle/generated";
import { keepFor, placesOf, toggled } from "../src/games/farkle/selection";
import type { Meld } from "../src/games/mayi/generated";
import { placesFor } from "../src/games/mayi/places";

const ROLL = [2, 1, 2, 6, 2, 1];
const KEEPS = [[1, 1, 2, 2, 2], [1, 2, 2, 2], [2, 2, 2], [1, 1], [1]].map(
  (dice) => ({ dice }) as Keep,
);

const afterTaps = (...places: number[]) =>
  places.reduce<number[]>((picked, place) => toggled(place, picked, ROLL, KEEPS), []).sort();

test("of two dice alike, the one that was tapped is taken", () => {
  assert.deepEqual(afterTaps(5), [5]);
  assert.deepEqual(afterTaps(5, 1, 5), [1]);
  assert.deepEqual(placesOf([1], ROLL, []), [1]);
});

test("dice that score only together come and go together", () => {
  assert.deepEqual(afterTaps(2), [0, 2, 4]);
  assert.deepEqual(afterTaps(2, 5), [0, 2, 4, 5]);
  assert.deepEqual(afterTaps(2, 5, 0), [5]);
});

test("a die that scores nothing changes nothing", () => {
  assert.deepEqual(afterTaps(3), []);
  assert.deepEqual(afterTaps(1, 3), [1]);
});

test("after any four taps the selection is empty or a keep", () => {
  for (let taps = 0; taps < 6 ** 4; taps++) {
    const picked = afterTaps(...Array.from(taps.toString(6).padStart(4, "0"), Number));
    assert.ok(picked.length === 0 || keepFor(picked, ROLL, KEEPS), `${picked}`);
  }
});

test("a selection finds its keep in any order, or none", () => {
  assert.equal(keepFor([4, 5, 0, 2], ROLL, KEEPS), KEEPS[1]);
  assert.equal(keepFor([0, 2], ROLL, KEEPS), undefined);
});

test("a selected card may go only where the server's moves say", () => {
  const melds = [{ owner: 0 }, { owner: 1 }] as Meld[];
  const moves = ["discard 7H", "add 7H 0", "add 8H 1 high", "swap 7H 1 low"];
  assert.deepEqual(placesFor("7H", moves, melds), [
    { move: "add 7H 0", number: 0, meld: melds[0], swap: false, end: undefined },
    { move: "swap 7H 1 low", number: 1, meld: melds[1], swap: true, end: "low" },
  ]);
  assert.deepEqual(placesFor("2C", moves, melds), []);
});
