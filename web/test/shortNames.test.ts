import assert from "node:assert/strict";
import { test } from "node:test";
import { lettersOf, shortNames } from "../src/parts/shortNames";

const CHRISES = ["Christopher", "Christine", "Christina"];

test("a name that fits is left alone, and one like no other loses its end", () => {
  assert.deepEqual(shortNames(["Ann", "Robert", "Wilhelmina"], 6), ["Ann", "Robert", "Wilhe…"]);
});

test("names that begin alike keep their ends", () => {
  assert.deepEqual(shortNames(CHRISES, 6), ["Chr…er", "Chr…ne", "Chr…na"]);
  assert.deepEqual(shortNames(CHRISES, 8), ["Christo…", "Chri…ine", "Chri…ina"]);
  assert.deepEqual(shortNames(["Chris", "Christopher"], 6), ["Chris", "Chr…er"]);
});

test("a first name stands alone unless someone shares it", () => {
  const names = ["Mary Wood", "Grandpa Joe", "Grandpa Lou"];
  assert.deepEqual(shortNames(names, 8), ["Mary", "Gran…Joe", "Gran…Lou"]);
});

test("names that differ only in the middle show it", () => {
  assert.deepEqual(shortNames(["John A. Smithson", "John B. Smithson"], 6), ["Jo…A…", "Jo…B…"]);
});

test("accents, flags and joined emoji are never split", () => {
  assert.deepEqual(shortNames(["Jose\u0301phine", "🇳🇿👩‍👩‍👧👍🏽 family"], 5), [
    "Jose\u0301…",
    "🇳🇿👩‍👩‍👧👍🏽",
  ]);
});

test("in any room, awkward names all fit and all differ", () => {
  const names = [...CHRISES, "Chris", "Bot 1", "Bot 11", "Bot 12", "(a+b)*[c", "a\\b.c|d?"];
  names.push("aaaaaaaaaa", "aaaaaaaaaaa", "Same name", "Same name");
  for (let room = 3; room < 9; room++) {
    const short = shortNames(names, room);
    assert.equal(new Set(short).size, names.length, short.join());
    for (const name of short) assert.ok(lettersOf(name).length <= room, name);
  }
});
