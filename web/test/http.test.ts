import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { request } from "../src/api/http";
import { pass, stopTheClock } from "./time";

stopTheClock();

/** Gives the key of each request, to a server that is away for the first few. */
function keysSent(unanswered: number, status = 200) {
  const keys: (string | undefined)[] = [];
  mock.method(globalThis, "fetch", async (_: string, sent: { headers: Record<string, string> }) => {
    if (keys.push(sent.headers["Idempotency-Key"]) <= unanswered) throw new TypeError("offline");
    return { ok: status === 200, status, text: async () => '{"error":"No."}' };
  });
  return keys;
}

test("every try of a POST has the same key, and the next POST has another", async () => {
  const keys = keysSent(2);
  const answer = request("/join", [], {});
  for (const wait of [0, 300, 700]) await pass(wait);
  await answer;
  await request("/join", [], {});
  assert.ok(keys[0]);
  assert.deepEqual(
    keys.map((key) => key === keys[0]),
    [true, true, true, false],
  );
});

test("a refusal is not tried again", async () => {
  const keys = keysSent(0, 409);
  await assert.rejects(request("/join", [], {}), /No\./);
  assert.equal(keys.length, 1);
});
