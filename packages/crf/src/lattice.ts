/**
 * Forward-backward. Replaces `scores` [length, width] with marginals, adds the expected transition
 * counts to `expected` if given, and returns the log partition function. Each position is rescaled to
 * sum to 1, so any length is stable. `alpha` is working space as large as `scores`.
 */
export function forwardBackward(
  scores: Float64Array,
  length: number,
  width: number,
  transitions: ArrayLike<number>,
  alpha: Float64Array,
  expected?: Float64Array,
): number {
  const edges = Float64Array.from(transitions, Math.exp);
  let logZ = 0;
  let product = 1;
  for (let at = 0; at < length * width; at += width) {
    let top = scores[at];
    for (let j = 1; j < width; j++) if (scores[at + j] > top) top = scores[at + j];
    let total = 0;
    for (let j = 0; j < width; j++) {
      let arriving = at === 0 ? 1 : 0;
      if (at > 0) for (let i = 0; i < width; i++) arriving += alpha[at - width + i] * edges[i * width + j];
      scores[at + j] = scores[at + j] === top ? 1 : Math.exp(scores[at + j] - top);
      alpha[at + j] = arriving * scores[at + j];
      total += alpha[at + j];
    }
    const scale = 1 / total;
    for (let j = 0; j < width; j++) {
      alpha[at + j] *= scale;
      scores[at + j] *= scale;
    }
    logZ += top;
    product *= total;
    if (product < 1e-100 || product > 1e100) {
      logZ += Math.log(product);
      product = 1;
    }
  }

  const beta = new Float64Array(width).fill(1);
  const leaving = new Float64Array(width);
  for (let at = (length - 1) * width; at >= 0; at -= width) {
    for (let j = 0; j < width; j++) {
      leaving[j] = beta[j] * scores[at + j];
      scores[at + j] = alpha[at + j] * beta[j];
    }
    if (at === 0) break;
    for (let i = 0; i < width; i++) {
      const before = alpha[at - width + i];
      let sum = 0;
      for (let j = 0; j < width; j++) {
        const path = edges[i * width + j] * leaving[j];
        sum += path;
        if (expected) expected[i * width + j] += before * path;
      }
      beta[i] = sum;
    }
  }
  return logZ + Math.log(product);
}

/** The best path through `scores` [length, width], which it overwrites. */
export function bestPath(scores: Float64Array, width: number, transitions: ArrayLike<number>): Int32Array {
  const path = new Int32Array(scores.length / width);
  const cameFrom = new Int32Array(scores.length);
  for (let at = width; at < scores.length; at += width) {
    for (let j = 0; j < width; j++) {
      let top = Number.NEGATIVE_INFINITY;
      for (let i = 0; i < width; i++) {
        const score = scores[at - width + i] + transitions[i * width + j];
        if (score > top) {
          top = score;
          cameFrom[at + j] = i;
        }
      }
      scores[at + j] += top;
    }
  }
  const last = scores.subarray(-width);
  let label = last.indexOf(Math.max(...last));
  for (let t = path.length - 1; t >= 0; t--) {
    path[t] = label;
    label = cameFrom[t * width + label];
  }
  return path;
}
