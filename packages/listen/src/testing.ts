/** A voice and a recogniser for tests, which need no model. Each letter is a tone, so the words outlast any codec. */
import type { Segment } from "@medpunct/tagger";
import { type Recognizer, SAMPLE_RATE } from "./recognizer.js";

/** Seconds that a letter, the gap after a word, and a pause last. */
const [LETTER, GAP, PAUSE] = [0.06, 0.14, 1];
/** The tone of a space in hertz, and the step to each later character of ASCII. All lie in a telephone's band. */
const [LOWEST, STEP] = [400, 28];
const SPACE = 32;

/** Says printable ASCII text. A `|` between words is a second's pause. */
export function speakInTones(text: string, sampleRate: number = SAMPLE_RATE): Float32Array {
  const words = text.split(/\s+/).filter(Boolean);
  const secondsOf = (word: string): number => (word === "|" ? PAUSE : word.length * LETTER + GAP);
  const samples = new Float32Array(Math.ceil(words.reduce((sum, word) => sum + secondsOf(word), GAP) * sampleRate));
  let time = GAP;
  for (const word of words) {
    const first = Math.round(time * sampleRate);
    for (let i = 0, phase = 0; word !== "|" && i < word.length * LETTER * sampleRate - 1; i++) {
      const code = word.charCodeAt(Math.floor(i / sampleRate / LETTER));
      phase += (2 * Math.PI * (LOWEST + STEP * (code - SPACE))) / sampleRate;
      samples[first + i] = 0.3 * Math.sin(phase);
    }
    time += secondsOf(word);
  }
  return samples;
}

/** The character whose tone these samples hold, by the time between their first and last rise through zero. */
function letterOf(samples: Float32Array): string {
  const rises: number[] = [];
  for (let i = 1; i < samples.length; i++)
    if (samples[i - 1] < 0 && samples[i] >= 0) rises.push(i - samples[i] / (samples[i] - samples[i - 1]));
  const hertz = (SAMPLE_RATE * (rises.length - 1)) / (rises[rises.length - 1] - rises[0]);
  const code = SPACE + Math.round((hertz - LOWEST) / STEP);
  return code > SPACE && code < 127 ? String.fromCharCode(code) : "?";
}

/** The first and last loud sample of each word. */
function findWords(samples: Float32Array): [number, number][] {
  const loud = samples.reduce((peak: number, sample: number): number => Math.max(peak, sample), 0) / 2;
  const words: [number, number][] = [];
  for (let i = 0; i < samples.length; i++) {
    if (samples[i] <= loud) continue;
    const last = words.at(-1);
    if (last && i - last[1] < (GAP / 2) * SAMPLE_RATE) last[1] = i;
    else words.push([i, i]);
  }
  return words;
}

/** Hears what `speakInTones` said, with each word's times. A word that was cut comes out broken, as it would in speech. */
export function createToneRecognizer(): Recognizer {
  const size = LETTER * SAMPLE_RATE;
  return {
    recognize: async (samples: Float32Array): Promise<Segment[]> =>
      findWords(samples).map(([first, last]): Segment => {
        const letters = Array.from({ length: Math.round((last - first) / size) }, (_, i: number): string =>
          letterOf(samples.subarray(first + (i + 0.25) * size, first + (i + 0.75) * size)),
        );
        return { text: letters.join(""), startTime: first / SAMPLE_RATE, endTime: last / SAMPLE_RATE };
      }),
  };
}
