/** Playing the table's sounds, when this device, its browser and the page all allow it. */

import { read, write } from "./storage";
import { SAMPLE_RATE, type SoundName, samplesOf } from "./voices";

export type { SoundName };

const MUTED = "gamenight.muted";
/** A sound that is asked for again so soon is the same one: six dice make one rattle. */
const TOGETHER_SECONDS = 0.06;
/** These are heard all evening, so no two are quite alike. */
const VARIED: SoundName[] = ["rattle", "snap", "clink"];
/** These would give away a roll that is still in the air. */
const AFTER_THE_DICE: SoundName[] = ["clink", "chime"];

let audio: AudioContext | undefined;
const allowances = new Set<unknown>();
const buffers = new Map<SoundName, AudioBuffer>();
const playing = new Map<SoundName, { start: number; end: number }>();
const followers = new Set<() => void>();

export const isMuted = () => read(MUTED) === "yes";

export function setMuted(muted: boolean): void {
  write(MUTED, muted ? "yes" : "no");
  wakeAudio();
}

export const isAudible = () => audio?.state === "running" && !isMuted();

/** Calls back whenever `isMuted` or `isAudible` may have changed. Gives the way to stop. */
export function followSound(follower: () => void): () => void {
  followers.add(follower);
  return () => followers.delete(follower);
}

function tell(): void {
  for (const follower of followers) follower();
}

/** Asks the browser for audio, or gives it back if muted. Most refuse until a tap or a key. */
export function wakeAudio(): void {
  if (isMuted()) {
    audio?.close().catch(() => {});
    audio = undefined;
    playing.clear();
  } else if (window.AudioContext && audio?.state !== "running") {
    audio ??= new AudioContext();
    audio.onstatechange = tell;
    audio.resume().catch(() => {});
  }
  tell();
}

/** An iPhone counts only the end of a touch, and stops the audio again at each call or lock. */
export function keepAudioAwake(): void {
  for (const gesture of ["click", "touchend", "keydown"]) {
    window.addEventListener(gesture, wakeAudio, true);
  }
  window.addEventListener("storage", ({ key }) => key === MUTED && wakeAudio());
  document.addEventListener("visibilitychange", () => audio && !document.hidden && wakeAudio());
}

/** Lets every sound be heard, until the function that it gives is called. */
export function allowSounds(): () => void {
  const withdraw = () => void allowances.delete(withdraw);
  allowances.add(withdraw);
  return withdraw;
}

function bufferOf(name: SoundName, context: AudioContext): AudioBuffer {
  let buffer = buffers.get(name);
  if (!buffer) {
    const samples = samplesOf(name);
    buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(samples);
    buffers.set(name, buffer);
  }
  return buffer;
}

/** Plays it now or never. Nothing is heard on a page that has not called `useSounds`. */
export function sound(name: SoundName): void {
  if (!audio || !isAudible() || allowances.size === 0) return;
  const buffer = bufferOf(name, audio);
  const diceLand = AFTER_THE_DICE.includes(name) ? playing.get("rattle")?.end : undefined;
  const start = Math.max(audio.currentTime, diceLand ?? 0);
  if (start - (playing.get(name)?.start ?? -1) < TOGETHER_SECONDS) return;
  playing.set(name, { start, end: start + buffer.duration });
  const source = audio.createBufferSource();
  source.buffer = buffer;
  if (VARIED.includes(name)) source.playbackRate.value = 0.94 + Math.random() * 0.12;
  source.connect(audio.destination);
  source.start(start);
}
