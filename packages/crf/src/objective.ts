import type { Dataset } from "./dataset.js";
import { forwardBackward } from "./lattice.js";
import type { Problem } from "./lbfgs.js";

/** Labels are handled four at a time, which keeps their sums in registers. */
const LANES = 4;

export interface Objective extends Problem {
  /** The parameters are the transitions, then one weight for each of these cells: `row * stride + label`. */
  cells: Int32Array;
  stride: number;
}

function addScores(
  { rows, starts }: Dataset,
  table: Float64Array,
  stride: number,
  from: number,
  length: number,
  width: number,
  scores: Float64Array,
): void {
  for (let lane = 0; lane < width; lane += LANES) {
    for (let t = 0; t < length; t++) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let k = starts[from + t], end = starts[from + t + 1]; k < end; k++) {
        const cell = rows[k] * stride + lane;
        a += table[cell];
        b += table[cell + 1];
        c += table[cell + 2];
        d += table[cell + 3];
      }
      const at = t * width + lane;
      scores[at] = a;
      if (lane + 1 < width) scores[at + 1] = b;
      if (lane + 2 < width) scores[at + 2] = c;
      if (lane + 3 < width) scores[at + 3] = d;
    }
  }
}

/** Sums that land in a row's unused lanes are never read. */
function addExpected(
  { rows, starts }: Dataset,
  sums: Float64Array,
  stride: number,
  from: number,
  length: number,
  width: number,
  marginals: Float64Array,
): void {
  for (let lane = 0; lane < width; lane += LANES) {
    for (let t = 0; t < length; t++) {
      const at = t * width + lane;
      const a = marginals[at];
      const b = marginals[at + 1];
      const c = marginals[at + 2];
      const d = marginals[at + 3];
      for (let k = starts[from + t], end = starts[from + t + 1]; k < end; k++) {
        const cell = rows[k] * stride + lane;
        sums[cell] += a;
        sums[cell + 1] += b;
        sums[cell + 2] += c;
        sums[cell + 3] += d;
      }
    }
  }
}

/** Negative log-likelihood plus `l2 × |w|²`. A feature has a weight only for the labels it was seen with. */
export function createObjective(data: Dataset, l2: number): Objective {
  const width = data.labels.length;
  const stride = Math.ceil(width / LANES) * LANES;
  const edges = width * width;
  const table = new Float64Array(data.features.length * stride);
  const sums = new Float64Array(table.length);
  const seenEdges = new Float64Array(edges);
  let position = 0;
  for (const length of data.lengths) {
    for (let t = 0; t < length; t++, position++) {
      const label = data.gold[position];
      if (t > 0) seenEdges[data.gold[position - 1] * width + label]++;
      for (let k = data.starts[position]; k < data.starts[position + 1]; k++) sums[data.rows[k] * stride + label]++;
    }
  }
  const used: number[] = [];
  for (let cell = 0; cell < sums.length; cell++) if (sums[cell] > 0) used.push(cell);
  const cells = Int32Array.from(used);
  const observed = new Float64Array(edges + cells.length);
  observed.set(seenEdges);
  for (let i = 0; i < cells.length; i++) observed[edges + i] = sums[cells[i]];
  const longest = data.lengths.reduce((most: number, length: number): number => Math.max(most, length), 0);
  const scores = new Float64Array(longest * width + LANES);
  const alpha = new Float64Array(scores.length);

  return {
    cells,
    stride,
    // The loss bends more sharply along frequent features. Saying so saves most of the iterations.
    curvature: observed.map((count: number): number => 2 * l2 + 0.2 + 0.05 * count ** 0.85),
    evaluate(x: Float64Array, gradient: Float64Array): number {
      for (let i = 0; i < cells.length; i++) table[cells[i]] = x[edges + i];
      sums.fill(0);
      gradient.fill(0, 0, edges);
      const transitions = x.subarray(0, edges);
      let loss = 0;
      let from = 0;
      for (const length of data.lengths) {
        addScores(data, table, stride, from, length, width, scores);
        loss += forwardBackward(scores, length, width, transitions, alpha, gradient);
        addExpected(data, sums, stride, from, length, width, scores);
        from += length;
      }
      for (let i = 0; i < x.length; i++) {
        gradient[i] = (i < edges ? gradient[i] : sums[cells[i - edges]]) - observed[i] + 2 * l2 * x[i];
        loss += x[i] * (l2 * x[i] - observed[i]);
      }
      return loss;
    },
  };
}
