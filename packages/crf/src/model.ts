/** The features at each position of a sequence. Any strings will do. */
export type Features = readonly (readonly string[])[];

/** A linear-chain CRF. */
export interface Crf {
  readonly labels: readonly string[];
  /** Each feature's row in `weights`. */
  readonly features: ReadonlyMap<string, number>;
  /** `weights[row * labels.length + label]` */
  readonly weights: Float32Array;
  /** `transitions[from * labels.length + to]` */
  readonly transitions: Float32Array;
}

/** The summed weights of each label at each position. Unknown features count for nothing. */
export function stateScores({ labels, features, weights }: Crf, sequence: Features): Float64Array {
  const width = labels.length;
  const scores = new Float64Array(sequence.length * width);
  for (let t = 0; t < sequence.length; t++) {
    for (const name of sequence[t]) {
      const row = features.get(name);
      if (row === undefined) continue;
      for (let label = 0; label < width; label++) scores[t * width + label] += weights[row * width + label];
    }
  }
  return scores;
}
