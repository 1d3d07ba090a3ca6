import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { allowSounds, isAudible, setMuted, sound } from "../src/device/sound";
import { SAMPLE_RATE, type SoundName, samplesOf } from "../src/device/voices";

const NAMES: SoundName[] = ["rattle", "snap", "clink", "flourish", "cheer", "groan", "chime"];
const SAMPLES = new Map(NAMES.map((name) => [name, samplesOf(name)]));

const browser = { allowsAudio: true, now: 0, heard: [] as string[] };

class StandIn {
  state = "suspended";
  get currentTime() {
    return browser.now;
  }
  async resume() {
    if (browser.allowsAudio) this.state = "running";
  }
  async close() {
    this.state = "closed";
  }
  createBuffer(_channels: number, length: number, rate: number) {
    const name = NAMES.find((each) => SAMPLES.get(each)?.length === length);
    return { name, duration: length / rate, getChannelData: () => new Float32Array(length) };
  }
  createBufferSource() {
    return {
      buffer: { name: "" },
      playbackRate: {},
      connect() {},
      start(at: number) {
        browser.heard.push(`${this.buffer.name} at ${at}`);
      },
    };
  }
}

Object.assign(globalThis, { window: globalThis, AudioContext: StandIn });

beforeEach(() => {
  Object.assign(browser, { allowsAudio: true, now: 0, heard: [] });
  setMuted(true);
  setMuted(false);
});

for (const [name, samples] of SAMPLES) {
  test(`the ${name} neither clips nor clicks, and is as loud as the rest`, () => {
    const peak = (part: Float32Array) =>
      part.reduce((most, each) => Math.max(most, each, -each), 0);
    assert.ok(peak(samples) <= 0.5);
    assert.ok(peak(samples.slice(0, 2)) < 0.002 && peak(samples.slice(-100)) < 0.002);
    const fifth = SAMPLE_RATE / 5;
    const levels = Array.from({ length: samples.length / 1000 }, (_, step) => {
      const part = samples.slice(step * 1000, step * 1000 + fifth);
      return Math.hypot(...part) / Math.sqrt(fifth);
    });
    assert.ok(Math.abs(Math.max(...levels) - 0.05) < 0.01);
  });
}

test("a page that allows no sounds has none", () => {
  allowSounds()();
  for (const name of NAMES) sound(name);
  assert.deepEqual(browser.heard, []);
});

test("withdrawing one allowance twice leaves another standing", (context) => {
  context.after(allowSounds());
  const withdraw = allowSounds();
  withdraw();
  withdraw();
  sound("snap");
  assert.deepEqual(browser.heard, ["snap at 0"]);
});

test("six dice make one rattle, and the next roll makes another", (context) => {
  context.after(allowSounds());
  for (const now of [0, 0, 0, 0, 0.01, 0.02, 0.3, 0.3]) {
    browser.now = now;
    sound("rattle");
  }
  assert.deepEqual(browser.heard, ["rattle at 0", "rattle at 0.3"]);
});

test("the chips and the chime wait for the dice to land", (context) => {
  context.after(allowSounds());
  for (const name of ["rattle", "clink", "clink", "chime"] as const) sound(name);
  assert.deepEqual(browser.heard, ["rattle at 0", "clink at 0.72", "chime at 0.72"]);
});

test("nothing is played or saved up while muted, or while the browser refuses", (context) => {
  context.after(allowSounds());
  browser.allowsAudio = false;
  for (const muted of [true, false]) {
    setMuted(muted);
    assert.equal(isAudible(), false);
    for (const name of NAMES) sound(name);
  }
  browser.allowsAudio = true;
  setMuted(false);
  assert.equal(isAudible(), true);
  assert.deepEqual(browser.heard, []);
});
