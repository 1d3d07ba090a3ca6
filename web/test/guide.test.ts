import assert from "node:assert/strict";
import { test } from "node:test";
import { moveInWords, pointsAt } from "../src/games/farkle/inWords";
import { clearSpot } from "../src/table/clearSpot";
import { doubtAbout, refusalFor } from "../src/table/guide/reading";

const refusals = {
  move: { keep: "Pick a die." },
  held: { AH: "Follow suit." },
  face: {},
  call: {},
  meld: { "*": "Go down first." },
  otherwise: "Wait.",
};

test("only a tap that does nothing is explained", () => {
  assert.equal(refusalFor(refusals, { move: "keep" }, true), "Pick a die.");
  assert.equal(refusalFor(refusals, { move: "keep" }, false), "");
  assert.equal(refusalFor(refusals, { held: "AH2" }, null), "Follow suit.");
  assert.equal(refusalFor(refusals, { held: "KH" }, null), "");
  assert.equal(refusalFor(refusals, { meld: "3" }, true), "Go down first.");
  assert.equal(refusalFor(refusals, {}, true), "Wait.");
});

test("a doubt covers its move, what follows it, and any greater amount", () => {
  const doubt = { question: "Sure?", why: "", followed_by: null, or_more: false };
  const [bet, keep] = [
    { ...doubt, move: "bet 51", or_more: true },
    { ...doubt, move: "keep 5", followed_by: "bank" },
  ];
  assert.equal(doubtAbout([bet, keep], "bet 100"), bet);
  assert.equal(doubtAbout([bet, keep], "bet 6"), undefined);
  assert.equal(doubtAbout([bet, keep], "keep 5", "bank"), keep);
  assert.equal(doubtAbout([bet, keep], "keep 5", "roll"), undefined);
});

test("kept dice cannot be read as a count, and each is pointed at", () => {
  assert.equal(moveInWords("keep 1"), "Keep the 1");
  assert.equal(moveInWords("keep 4 4 4 5"), "Keep three 4s and the 5");
  assert.deepEqual(pointsAt("keep 5 5"), ['[data-face="5"]', '[data-face="5"]']);
});

test("a note keeps off what it points at, and then off the rest", () => {
  const across = (top: number, bottom: number) => ({ left: 0, right: 100, top, bottom });
  const note = across(80, 100);
  assert.equal(clearSpot(note, 0, [across(0, 20)], []), 0);
  assert.equal(clearSpot(note, 0, [across(70, 100)], []), 30);
  assert.equal(clearSpot(note, 0, [across(70, 100)], [across(30, 70)]), 70);
  assert.equal(clearSpot(note, 0, [across(70, 100)], [across(0, 70)]), 30);
});
