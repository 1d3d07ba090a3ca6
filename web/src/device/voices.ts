/** What each sound is made of. These are worked out sample by sample, so there are no files. */

export const SAMPLE_RATE = 44_100;
const TURN = 2 * Math.PI;
/** Every sound is brought to this level over its loudest fifth of a second. */
const LOUDNESS = 0.05;
/** Two at once cannot clip. */
const PEAK = 0.5;

/** A stretch of silence that noises are added to. Times are in seconds. */
class Track {
  readonly samples: Float32Array<ArrayBuffer>;
  private seed = 7;

  constructor(seconds: number) {
    this.samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  }

  /** It is seeded, so that the sound that is tested is the one that is heard. */
  between(low: number, high: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return low + (high - low) * (this.seed / 2_147_483_647);
  }

  private add(at: number, seconds: number, wave: (time: number) => number): void {
    const first = Math.round(at * SAMPLE_RATE);
    const end = Math.min(this.samples.length, first + seconds * SAMPLE_RATE);
    for (let n = first; n < end; n++) {
      this.samples[n] = (this.samples[n] ?? 0) + wave((n - first) / SAMPLE_RATE);
    }
  }

  /** Something struck, which rings at these pitches. The later ones are softer and die sooner. */
  strike(at: number, gain: number, decay: number, pitches: number[], attack = 0.0002): void {
    for (const [index, hertz] of pitches.entries()) {
      const [level, life] = [gain / (1 + index), decay / (1 + index / 2)];
      this.add(at, life * 8, (time) => {
        const swell = Math.min(1, time / attack);
        return level * swell * Math.exp(-time / life) * Math.sin(TURN * hertz * time);
      });
    }
  }

  /** Something brushed or slapped: noise in a band around a pitch. */
  brush(at: number, gain: number, decay: number, hertz: number, attack = 0.0003): void {
    const pull = 1 - Math.exp((-TURN * hertz) / SAMPLE_RATE);
    let [once, twice] = [0, 0];
    this.add(at, attack + decay * 8, (time) => {
      once += pull * (this.between(-1, 1) - once);
      twice += pull * (once - twice);
      const shape = time < attack ? (time / attack) ** 2 : Math.exp((attack - time) / decay);
      return 4 * gain * shape * (once - twice);
    });
  }

  /** A brass note, which is brighter the harder it is blown. It may sag by some semitones. */
  blow(at: number, gain: number, seconds: number, hertz: number, sag = 0): void {
    const release = Math.min(0.45, seconds * 0.4);
    let phase = 0;
    this.add(at, seconds, (time) => {
      const breath = Math.min(1, time / 0.025, (seconds - time) / release);
      const waver = 0.1 * Math.min(1, time / 0.5) * Math.sin(TURN * 5.5 * time);
      phase += (TURN * hertz * 2 ** ((waver - sag * (time / seconds) ** 2) / 12)) / SAMPLE_RATE;
      // The sum of all the harmonics, each `bright` times as loud as the one below.
      const bright = 0.3 + 0.38 * breath;
      return (gain * breath * Math.sin(phase)) / (1 - 2 * bright * Math.cos(phase) + bright ** 2);
    });
  }

  bell(at: number, gain: number, decay: number, hertz: number): void {
    this.strike(at, gain, decay, [hertz], 0.003);
    this.strike(at, gain / 5, decay / 3, [hertz * 2, hertz * 4.02], 0.002);
  }
}

/** So many semitones above middle C. */
const note = (semitones: number) => 261.63 * 2 ** (semitones / 12);

/** Dice knock together in the hand, and land when the drawn ones do, in ever shorter bounces. */
function rattle(track: Track): void {
  function knock(at: number, gain: number) {
    const pitch = track.between(2100, 3300);
    track.strike(at, gain, 0.004, [pitch, pitch * 1.47, pitch * 2.09]);
    track.brush(at, gain * 0.6, 0.002, 3500);
  }
  for (const shake of [0.005, 0.115]) {
    for (let die = 0; die < 5; die++) {
      knock(shake + die * 0.013 + track.between(0, 0.012), track.between(0.25, 0.6));
    }
  }
  for (let die = 0; die < 4; die++) {
    let [at, gap, gain] = [0.25 + die * 0.021, track.between(0.085, 0.125), 0.8];
    for (; gap > 0.016; at += gap, gap *= 0.68, gain *= 0.66) {
      const pitch = track.between(380, 520);
      track.strike(at, gain * 0.6, 0.009, [pitch, pitch * 2.3]);
      knock(at, gain * track.between(0.5, 1));
    }
  }
}

/** A card slides, its corner flicks free, and it slaps the table. */
function snap(track: Track): void {
  track.brush(0, 0.22, 0.008, 3000, 0.055);
  track.brush(0.058, 0.8, 0.005, 4500);
  track.brush(0.07, 1, 0.016, 1500);
  track.strike(0.07, 0.45, 0.014, [210, 470]);
}

/** Two chips drop on a stack, and chatter as they settle. */
function clink(track: Track): void {
  for (const [start, pitch] of [
    [0.002, 3150],
    [0.105, 3560],
  ] as const) {
    for (const [bounce, after] of [0, 0.036, 0.059, 0.074].entries()) {
      const gain = 0.55 ** bounce;
      track.strike(start + after, gain, 0.014, [pitch, pitch * 1.72, pitch * 2.31]);
      track.brush(start + after, gain / 2, 0.0015, 5000);
    }
  }
}

/** Trumpets climb to a chord, and bells run up over it. */
function flourish(track: Track): void {
  for (const [step, pitch] of [7, 12, 16].entries()) track.blow(step * 0.12, 1, 0.125, note(pitch));
  for (const pitch of [16, 19]) track.blow(0.36, 0.7, 0.24, note(pitch));
  for (const pitch of [14, 17]) track.blow(0.62, 0.65, 0.12, note(pitch));
  for (const pitch of [0, 7, 16, 24]) track.blow(0.76, 0.6, 1.1, note(pitch));
  track.brush(0.76, 0.35, 0.22, 7000, 0.004);
  for (const [step, pitch] of [24, 28, 31, 36, 40].entries()) {
    track.bell(0.84 + step * 0.075, 0.7, 0.2, note(pitch));
  }
}

function cheer(track: Track): void {
  for (const [step, pitch] of [12, 16, 19, 24, 28].entries()) {
    track.bell(step * 0.065, 1 + step / 8, 0.07 + step * 0.02, note(pitch));
  }
}

/** A trombone gives up. It is pitched for a phone's speaker, which has no bass. */
function groan(track: Track): void {
  track.blow(0, 1, 0.22, note(-1));
  track.blow(0.24, 1, 0.22, note(-2));
  track.blow(0.48, 1, 0.6, note(-3), 2.5);
}

function chime(track: Track): void {
  track.bell(0, 1, 0.11, note(14));
  track.bell(0.12, 1, 0.13, note(21));
}

const VOICES = {
  rattle: [rattle, 0.72],
  snap: [snap, 0.2],
  clink: [clink, 0.3],
  flourish: [flourish, 2.3],
  cheer: [cheer, 1],
  groan: [groan, 1.1],
  chime: [chime, 0.8],
} as const;

export type SoundName = keyof typeof VOICES;

function loudness(samples: Float32Array): number {
  const span = SAMPLE_RATE / 5;
  let [energy, most] = [0, 0];
  samples.forEach((sample, n) => {
    energy += sample ** 2 - (samples[n - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / span);
}

export function samplesOf(name: SoundName): Float32Array<ArrayBuffer> {
  const [voice, seconds] = VOICES[name];
  const track = new Track(seconds);
  voice(track);
  const { samples } = track;
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LOUDNESS / loudness(samples), PEAK / peak);
  // A sound that was cut off would click.
  const fade = SAMPLE_RATE / 50;
  return samples.map((sample, n) => sample * gain * Math.min(1, (samples.length - 1 - n) / fade));
}
