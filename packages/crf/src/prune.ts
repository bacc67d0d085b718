import type { Crf } from "./model.js";

/** Drops every weight no larger than `threshold`, and the features left with none. */
export function pruneCrf(crf: Crf, threshold: number): Crf {
  const width = crf.labels.length;
  const features = new Map<string, number>();
  const weights = new Float32Array(crf.weights.length);
  for (const [name, row] of crf.features) {
    let isUsed = false;
    for (let label = 0; label < width; label++) {
      const weight = crf.weights[row * width + label];
      if (Math.abs(weight) <= threshold) continue;
      weights[features.size * width + label] = weight;
      isUsed = true;
    }
    if (isUsed) features.set(name, features.size);
  }
  return { ...crf, features, weights: weights.slice(0, features.size * width) };
}
