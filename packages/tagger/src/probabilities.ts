/** The index of the likeliest tag of word `row`, where each word has `width` probabilities. */
export function likeliest(probabilities: ArrayLike<number>, row: number, width: number): number {
  let best = 0;
  for (let tag = 1; tag < width; tag++) {
    if (probabilities[row * width + tag] > probabilities[row * width + best]) best = tag;
  }
  return best;
}

/** The softmax of the rows at `positions`, where each row has `width` scores, which are divided by `temperature`. */
export function softmaxRows(
  scores: Float32Array,
  positions: ArrayLike<number>,
  width: number,
  temperature: number = 1,
): Float32Array {
  const rows = new Float32Array(positions.length * width);
  for (let row = 0, out = 0; row < positions.length; row++, out += width) {
    const at = positions[row] * width;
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

/** The weighted mean of several taggers' probabilities for the same words. */
export function mixRows(rows: readonly Float32Array[], weights: readonly number[]): Float32Array {
  if (rows.length === 1) return rows[0];
  const total = weights.reduce((sum: number, weight: number): number => sum + weight, 0);
  const mixed = new Float32Array(rows[0].length);
  rows.forEach((row: Float32Array, member: number): void => {
    const share = total > 0 ? weights[member] / total : 1 / rows.length;
    for (let i = 0; i < mixed.length; i++) mixed[i] += row[i] * share;
  });
  return mixed;
}

/** The rows of several runs of words, one run after another. */
export function joinRows(parts: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(parts.reduce((size: number, part: Float32Array): number => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
