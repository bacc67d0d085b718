import { bestPath, forwardBackward } from "./lattice.js";
import { type Crf, type Features, stateScores } from "./model.js";

/** The likeliest sequence of labels. */
export function viterbi(crf: Crf, sequence: Features): string[] {
  const path = bestPath(stateScores(crf, sequence), crf.labels.length, crf.transitions);
  return Array.from(path, (label: number): string => crf.labels[label]);
}

/** The probability of each label at each position: `result[position * crf.labels.length + label]`. */
export function marginals(crf: Crf, sequence: Features): Float64Array {
  const scores = stateScores(crf, sequence);
  forwardBackward(scores, sequence.length, crf.labels.length, crf.transitions, new Float64Array(scores.length));
  return scores;
}
