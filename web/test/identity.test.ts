import assert from "node:assert/strict";
import { test } from "node:test";
import { deviceToken, tokensFor } from "../src/device/identity";

function store(entries: Record<string, string>) {
  const localStorage = Object.assign(
    Object.create({
      getItem: (key: string) => localStorage[key] ?? null,
      setItem: (key: string, value: string) => Object.assign(localStorage, { [key]: value }),
    }),
    entries,
  );
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
}

const kept = (visited: number, ...tokens: string[]) => JSON.stringify({ tokens, visited });

test("a device keeps one token, which is legal in a subprotocol", () => {
  store({ "gamenight.device": "damaged, and short" });
  assert.match(deviceToken(), /^[0-9a-f]{48}$/);
  assert.equal(deviceToken(), deviceToken());
});

test("the device comes first, then this table's old tokens, the rest, and the household", () => {
  store({
    "gamenight.household": "home",
    "gamenight.table.HERE": kept(1, "host", "seat"),
    "gamenight.table.OLD": kept(2, "seat", "old"),
    "gamenight.night.LATE": kept(3, "night"),
    "gamenight.table.BAD": "{",
  });
  assert.deepEqual(tokensFor("HERE"), [deviceToken(), "host", "seat", "night", "old", "home"]);
});

test("years of old tokens crowd out neither this table's nor the household's", () => {
  const many = Array.from({ length: 200 }, (_, n) => [`gamenight.table.T${n}`, kept(n, `t${n}`)]);
  store({ ...Object.fromEntries(many), "gamenight.household": "home" });
  const tokens = tokensFor("T0");
  assert.ok(tokens.length <= 64);
  assert.deepEqual([tokens[1], tokens[2], tokens[tokens.length - 1]], ["t0", "t199", "home"]);
});
