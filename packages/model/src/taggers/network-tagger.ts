import {
  type NetworkShape,
  type Probabilities,
  type Session,
  softmaxRows,
  type Tagger,
  type Token,
} from "@medpunct/tagger";
import { unnamedTags } from "../unstated.js";
import { createEncoder, type EncoderSettings } from "./encoder.js";

export interface NetworkTaggerSettings {
  shape: NetworkShape;
  /** The names of each output's tags. Default: those of format version 1. */
  tags?: Readonly<Record<string, readonly string[]>>;
  encoder: EncoderSettings;
  vocabulary: readonly string[];
  window: number;
  context: number;
  /** Scores of each output are divided by this, which calibrates the probabilities. Default 1. */
  temperatures?: Readonly<Record<string, number>>;
}

/** A tagger that encodes words, runs a network in a backend's session, and reads off probabilities. */
export const createNetworkTagger = (settings: NetworkTaggerSettings, session: Session): Tagger =>
  prepareNetworkTagger(settings)(session);

/** The same in two steps, so that the vocabulary is indexed while a runtime starts. */
export function prepareNetworkTagger(settings: NetworkTaggerSettings): (session: Session) => Tagger {
  const encode = createEncoder(settings.encoder, settings.vocabulary);
  const { slots, outputs } = settings.shape;
  return (session) => ({
    outputs: settings.tags ?? unnamedTags(outputs),
    context: settings.context,
    window: settings.window,
    overlaps: session.overlaps,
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
        // A split word's tag belongs to its last piece.
        const positions = new Int32Array(words.length);
        for (let i = 0, at = row * time - 1; i < words.length; i++) positions[i] = at += words[i].length / slots;
        const result: Probabilities = {};
        for (const [output, width] of Object.entries(outputs))
          result[output] = softmaxRows(scores[output].data, positions, width, settings.temperatures?.[output]);
        return result;
      });
    },
    dispose: (): Promise<void> => session.dispose(),
  });
}
