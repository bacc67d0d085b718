import { type Crf, marginals } from "@medpunct/crf";
import type { Probabilities, Tagger, Token } from "@medpunct/tagger";
import { type CrfFeatureSettings, createFeatureExtractor } from "./crf-features.js";

/** A marks-only tagger that gives a CRF's marginals. */
export function createCrfTagger(crf: Crf, settings: CrfFeatureSettings): Tagger {
  const extract = createFeatureExtractor(settings);
  return {
    outputs: { marks: crf.labels },
    // Features reach three words; the rest lets the chain's own influence fade.
    context: 8,
    window: 1024,
    tag: async (sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> =>
      sequences.map((tokens): Probabilities => ({ marks: Float32Array.from(marginals(crf, extract(tokens))) })),
  };
}
