import { decibelsOf } from "./samples.js";

/** Seconds in a frame, the unit in which speech is told from silence. */
export const FRAME: number = 0.02;

export interface Frame {
  samples: Float32Array;
  /** In decibels, without hum and rumble. */
  level: number;
  isSpeech: boolean;
}

/** Hertz below which sound is hum, rumble or a knock on the desk. */
const LOWEST_VOICE = 200;
/** The room's noise is the level that this share of the last seconds stayed under. */
const NOISE = { share: 0.05, seconds: 10 };
/** Speech is this many decibels above the noise, and above `QUIETEST_SPEECH`. */
const MARGIN = 6;
const QUIETEST_SPEECH = -72;
/** Fewer loud frames in a row than this are a click. */
const SHORTEST_SOUND = 3;

export interface SpeechDetector {
  /** Measures the next frame of the audio. */
  measure(samples: Float32Array): Frame;
  /** Marks the frames that stand out from the noise. Speech that opens a recording shows only later, so ask again. */
  mark(frames: readonly Frame[]): void;
}

export function createSpeechDetector(sampleRate: number): SpeechDetector {
  const decay = Math.exp((-2 * Math.PI * LOWEST_VOICE) / sampleRate);
  const filtered = new Float32Array(Math.round(FRAME * sampleRate));
  const recent: number[] = [];
  let [lastIn, lastOut] = [0, 0];
  return {
    measure(samples: Float32Array): Frame {
      for (let i = 0; i < samples.length; i++) {
        lastOut = decay * (lastOut + samples[i] - lastIn);
        lastIn = samples[i];
        filtered[i] = lastOut;
      }
      const level = decibelsOf(filtered.subarray(0, samples.length));
      if (recent.push(level) > NOISE.seconds / FRAME) recent.shift();
      return { samples, level, isSpeech: false };
    },
    mark(frames: readonly Frame[]): void {
      const noise = Float32Array.from(recent).sort()[Math.floor(NOISE.share * recent.length)];
      const threshold = Math.max(QUIETEST_SPEECH, noise + MARGIN);
      let run = 0;
      frames.forEach(({ level }: Frame, i: number): void => {
        run = level > threshold ? run + 1 : 0;
        for (let back = 0; run >= SHORTEST_SOUND && back < SHORTEST_SOUND; back++) frames[i - back].isSpeech = true;
      });
    },
  };
}

/** Seconds of loud audio over which speech always rises and falls by more than `MARGIN`. */
const LONGEST_STEADY = 2;

/** Whether a sound is as even as a fan or a dial tone, which stand out from the noise when they begin. */
export function isSteady(frames: readonly Frame[]): boolean {
  if (frames.length < LONGEST_STEADY / FRAME) return false;
  const levels = Float32Array.from(frames, ({ level }: Frame): number => level).sort();
  return levels[levels.length - SHORTEST_SOUND] - levels[SHORTEST_SOUND] < MARGIN;
}

/** Frames on each side of a place that are weighed with it. A stop consonant's silence is shorter than this. */
const REACH = 8;

/** The middle of the longest and deepest lull among `levels[from]` to `levels[to - 1]`. Of equals, the last. */
export function quietestPlace(levels: readonly number[], from: number, to: number): number {
  let best = { place: from, loudness: Number.POSITIVE_INFINITY };
  for (let place = from; place < to; place++) {
    // Near frames weigh most, so that the place itself is silent even where the lull is short.
    let loudness = 0;
    for (let step = 0; step < REACH; step++)
      loudness += ((levels[place - 1 - step] ?? 0) + (levels[place + step] ?? 0)) * (REACH - step);
    if (loudness <= best.loudness) best = { place, loudness };
  }
  return best.place;
}

/** The time, in seconds, of the best lull in the middle half of some audio. */
export function findLull(samples: Float32Array, sampleRate: number): number {
  const size = Math.round(FRAME * sampleRate);
  const count = Math.floor(samples.length / size);
  const levels = Array.from({ length: count }, (_, i: number) =>
    decibelsOf(samples.subarray(i * size, (i + 1) * size)),
  );
  return FRAME * quietestPlace(levels, Math.ceil(count / 4), Math.floor((3 * count) / 4));
}
