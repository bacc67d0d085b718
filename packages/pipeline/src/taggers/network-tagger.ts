import {
  type NetworkShape,
  OUTPUTS,
  type Probabilities,
  type Session,
  type Tagger,
  type Token,
} from "@medpunct/tagger";
import { createEncoder, type EncoderSettings } from "./encoder.js";

export interface NetworkTaggerSettings {
  shape: NetworkShape;
  encoder: EncoderSettings;
  vocabulary: readonly string[];
  window: number;
  context: number;
  /** Scores of each output are divided by this, which calibrates the probabilities. Default 1. */
  temperatures?: Readonly<Record<string, number>>;
}

/** Softmax of the scores at each word's last position: a split word's tag belongs to its last piece. */
function wordProbabilities(
  scores: Float32Array,
  first: number,
  words: readonly number[][],
  slots: number,
  width: number,
  temperature: number,
): Float32Array {
  const rows = new Float32Array(words.length * width);
  let position = first - 1;
  for (let word = 0, out = 0; word < words.length; word++, out += width) {
    position += words[word].length / slots;
    const at = position * width;
    let top = scores[at];
    for (let tag = 1; tag < width; tag++) if (scores[at + tag] > top) top = scores[at + tag];
    let total = 0;
    for (let tag = 0; tag < width; tag++) {
      const share = scores[at + tag] === top ? 1 : Math.exp((scores[at + tag] - top) / temperature);
      rows[out + tag] = share;
      total += share;
    }
    for (let tag = 0; tag < width; tag++) rows[out + tag] /= total;
  }
  return rows;
}

/** A tagger that encodes words, runs a network in a backend's session, and reads off probabilities. */
export function createNetworkTagger(settings: NetworkTaggerSettings, session: Session): Tagger {
  const encode = createEncoder(settings.encoder, settings.vocabulary);
  const { slots, outputs } = settings.shape;
  return {
    outputs: Object.fromEntries(Object.keys(outputs).map((output: string) => [output, OUTPUTS[output]])),
    context: settings.context,
    window: settings.window,
    async tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> {
      if (sequences.length === 0) return [];
      const encoded = sequences.map((tokens) => tokens.map((token: Token): number[] => encode(token.text)));
      // Runtimes refuse an empty sequence, so one runs as a single position that is never read.
      const lengths = Int32Array.from(encoded, (words) => words.reduce((sum, ids) => sum + ids.length, 0) / slots || 1);
      const time = Math.max(...lengths);
      const tokens = new Int32Array(encoded.length * time * slots);
      encoded.forEach((words: number[][], row: number): void => {
        let at = row * time * slots;
        for (const ids of words) for (let i = 0; i < ids.length; i++) tokens[at++] = ids[i];
      });
      const scores = await session.run({
        tokens: { data: tokens, shape: [encoded.length, time, slots] },
        lengths: { data: lengths, shape: [encoded.length] },
      });
      return encoded.map((words: number[][], row: number): Probabilities => {
        const result: Probabilities = {};
        for (const [output, width] of Object.entries(outputs)) {
          const temperature = settings.temperatures?.[output] ?? 1;
          result[output] = wordProbabilities(scores[output].data, row * time, words, slots, width, temperature);
        }
        return result;
      });
    },
    dispose: (): Promise<void> => session.dispose(),
  };
}
