/** Telling someone who has looked away that the table waits for them. */

import { useEffect } from "preact/hooks";
import { isMuted } from "../device/sound";

const NOTES_HZ = [587, 880];

let audio: AudioContext | undefined;

/** A browser lets sound start only from a tap or a key. */
function wakeAudio() {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) window.addEventListener(gesture, wakeAudio);

function chime() {
  if (!audio || isMuted()) return;
  for (const [index, hertz] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.08, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function useChime(ourTurn: boolean): void {
  useEffect(() => {
    if (ourTurn) chime();
  }, [ourTurn]);
}
