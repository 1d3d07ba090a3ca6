import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { Refusal, Unreachable } from "../src/api/http";
import { Outbox, padsWaiting, type Waiting, waitingAt } from "../src/device/outbox";
import { pass, stopTheClock } from "./time";

const stored = new Map<string, string>();
const storage = {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
};
Object.defineProperty(globalThis, "localStorage", {
  value: new Proxy(storage, {
    ownKeys: () => [...stored.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }),
});

stopTheClock();
beforeEach(() => stored.clear());

/** An outbox whose server answers only when the test says. */
function open(code = "ABCD") {
  const sent: (Waiting & { take: () => void; fail: (error: Error) => void })[] = [];
  const send = (entry: Waiting) =>
    new Promise<void>((take, fail) => sent.push({ ...entry, take, fail }));
  const outbox = new Outbox(code, send, () => {});
  async function answer(error?: Error) {
    const latest = sent[sent.length - 1];
    if (error) latest?.fail(error);
    else latest?.take();
    await pass();
  }
  return { outbox, sent, answer };
}

const moves = (entries: Waiting[]) => entries.map(({ move }) => move);

test("an entry is stored before it is answered, and does not show as waiting", async () => {
  const { outbox, answer } = open();
  const entered = outbox.enter("turn 50", true);
  assert.deepEqual(moves(waitingAt("ABCD")), ["turn 50"]);
  assert.deepEqual(outbox.waiting, []);
  await answer();
  assert.equal(await entered, undefined);
  assert.deepEqual(waitingAt("ABCD"), []);
});

test("an entry refused on the spot gives the reason, and is not kept", async () => {
  const { outbox, answer } = open();
  const entered = outbox.enter("turn 35", true);
  await answer(new Refusal("Points come in 50s.", 409));
  assert.equal(await entered, "Points come in 50s.");
  assert.deepEqual(waitingAt("ABCD"), []);
});

test("after two seconds an unanswered entry shows as waiting, and keeps a late refusal", async () => {
  const { outbox, answer } = open();
  const entered = outbox.enter("turn 35", true);
  await pass(2000);
  assert.equal(await entered, undefined);
  assert.deepEqual(moves(outbox.waiting), ["turn 35"]);
  await answer(new Refusal("No.", 409));
  assert.equal(outbox.waiting[0]?.refused, "No.");
});

test("entries made offline outlast the page, and go one at a time in order", async () => {
  const before = open();
  await before.outbox.enter("turn 50", false);
  await before.outbox.enter("turn 100", true);
  assert.deepEqual(before.sent, []);

  const { outbox, sent, answer } = open();
  outbox.sendAll();
  outbox.sendAll();
  assert.deepEqual(moves(sent), ["turn 50"]);
  await answer();
  await answer();
  assert.deepEqual(moves(sent), ["turn 50", "turn 100"]);
  assert.deepEqual(outbox.waiting, []);
});

test("an entry whose answer was lost goes again under the same id", async () => {
  const { outbox, sent, answer } = open();
  outbox.enter("turn 50", true);
  await answer(new Unreachable());
  outbox.sendAll();
  assert.equal(sent.length, 2);
  assert.equal(sent[1]?.id, sent[0]?.id);
});

for (const [way, expected] of [
  ["mended", ["turn 35", "turn 350", "turn 100"]],
  ["discarded", ["turn 35", "turn 100"]],
] as const) {
  test(`a refused entry holds back the rest until it is ${way}`, async () => {
    const { outbox, sent, answer } = open();
    await outbox.enter("turn 35", false);
    await outbox.enter("turn 100", false);
    outbox.sendAll();
    await answer(new Refusal("No.", 409));
    await outbox.sendAll();
    assert.deepEqual(moves(sent), ["turn 35"]);

    const id = sent[0]?.id ?? "";
    if (way === "mended") outbox.resend(id, "turn 350");
    else outbox.discard(id);
    outbox.sendAll();
    await answer();
    await answer();
    assert.deepEqual(moves(sent), expected);
    assert.deepEqual(outbox.waiting, []);
  });
}

test("two tabs share a pad's outbox, and another pad has its own", async () => {
  const [one, two] = [open().outbox, open().outbox];
  await one.enter("turn 50", false);
  await two.enter("turn 100", false);
  assert.deepEqual(moves(one.waiting), ["turn 50", "turn 100"]);
  assert.deepEqual(open("WXYZ").outbox.waiting, []);
});

test("pads with entries waiting are listed, and one that was deleted is marked", async () => {
  const { outbox, answer } = open();
  await outbox.enter("turn 50", false);
  stored.set("gamenight.outbox.DONE", "[]");
  assert.deepEqual(padsWaiting(), ["ABCD"]);
  outbox.sendAll();
  await answer(new Refusal("This game has been deleted.", 404));
  assert.equal(outbox.waiting[0]?.gone, true);
});

test("entries that an earlier release stored are read, and damaged ones are ignored", () => {
  stored.set("gamenight.outbox.ABCD", '[{"id":"a","move":"turn 50"}]');
  assert.deepEqual(waitingAt("ABCD"), [{ id: "a", move: "turn 50" }]);
  for (const damaged of ["[{", "{}", "null"]) {
    stored.set("gamenight.outbox.ABCD", damaged);
    assert.deepEqual(waitingAt("ABCD"), []);
  }
});

test("a full storage loses no entry while the page is open", async () => {
  mock.method(storage, "setItem", () => assert.fail("full"));
  const { outbox } = open("FULL");
  await outbox.enter("turn 50", false);
  assert.deepEqual(moves(outbox.waiting), ["turn 50"]);
});
