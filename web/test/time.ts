import { afterEach, beforeEach, mock } from "node:test";

/** Stops the clock in each test of a file, so that only `pass` moves it. */
export function stopTheClock(): void {
  beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
  afterEach(() => mock.reset());
}

/** Lets time go by, and then every promise that can settle. */
export async function pass(ms = 0): Promise<void> {
  for (let gone = 0; gone < ms; gone++) mock.timers.tick(1);
  await new Promise(setImmediate);
}
