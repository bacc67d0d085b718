import type { Random } from "../random.js";

export type Arrays = Record<string, Float32Array>;

/** AdamW's state, with a running average of the weights, which is what gets scored and shipped. */
export interface OptimizerState {
  weights: Arrays;
  average: Arrays;
  momentum: Arrays;
  variance: Arrays;
}

function initialValues(name: string, shape: readonly number[], random: Random): Float32Array {
  const values = new Float32Array(shape.reduce((size: number, axis: number): number => size * axis, 1));
  if (name.endsWith(".b")) return values;
  const fanIn = shape.length === 3 ? shape[2] : shape[0];
  const bound = name === "embedding" ? 0.15 : 1 / Math.sqrt(fanIn);
  return values.map((): number => (2 * random.next() - 1) * bound);
}

export const randomWeights = (shapes: Record<string, number[]>, random: Random): Arrays =>
  Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, initialValues(name, shape, random)]));

export function initialState(start: Arrays): OptimizerState {
  const each = (make: (values: Float32Array) => Float32Array): Arrays =>
    Object.fromEntries(Object.entries(start).map(([name, values]) => [name, make(values)]));
  const copies = (): Arrays => each((values) => values.slice());
  const zeros = (): Arrays => each(({ length }) => new Float32Array(length));
  return { weights: copies(), average: copies(), momentum: zeros(), variance: zeros() };
}

export interface Pace {
  /** The share of the run, at its end, over which the rate falls to zero. */
  fall: number;
  /** What the rate is multiplied by for one weight. Default 1. */
  of?(name: string): number;
}

/** A short warm-up, the peak rate, then a straight fall to zero. */
export function rateAt(step: number, steps: number, { fall }: Pace): number {
  return Math.min(1, (step + 1) / Math.min(100, steps / 10), (steps - step) / (fall * steps));
}

/** One AdamW step with the gradient's norm clipped at 1. `step` counts from 0. */
export function update(
  state: OptimizerState,
  gradients: Arrays,
  step: number,
  rate: number,
  decay: number,
  pace: Pace,
): void {
  let squares = 0;
  for (const gradient of Object.values(gradients))
    for (let i = 0; i < gradient.length; i++) squares += gradient[i] * gradient[i];
  const clip = Math.min(1, 1 / Math.sqrt(squares));
  const common = (rate * Math.sqrt(1 - 0.99 ** (step + 1))) / (1 - 0.9 ** (step + 1));
  const share = Math.max(0.003, 9 / (step + 10));
  for (const [name, gradient] of Object.entries(gradients)) {
    const [weights, average, momentum, variance] = [state.weights, state.average, state.momentum, state.variance].map(
      (all) => all[name],
    );
    const size = common * (pace.of?.(name) ?? 1);
    const kept = name.endsWith(".b") ? 1 : 1 - rate * decay;
    for (let i = 0; i < gradient.length; i++) {
      // The offset keeps the moments of unused embeddings out of the slow subnormal range.
      const g = gradient[i] * clip + 1e-16;
      const m = 0.9 * momentum[i] + 0.1 * g;
      const v = 0.99 * variance[i] + 0.01 * g * g;
      momentum[i] = m;
      variance[i] = v;
      weights[i] = weights[i] * kept - (size * m) / (Math.sqrt(v) + 1e-7);
      average[i] += share * (weights[i] - average[i]);
    }
  }
}
