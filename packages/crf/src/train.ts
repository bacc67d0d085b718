import { indexDataset, type LabelledSequence } from "./dataset.js";
import { CrfError } from "./errors.js";
import { minimize } from "./lbfgs.js";
import type { Crf } from "./model.js";
import { createObjective } from "./objective.js";
import { pruneCrf } from "./prune.js";

export interface CrfTrainingOptions {
  /** Adds `l2 × Σw²` to the loss. Default 1. */
  l2?: number;
  /** Adds `l1 × Σ|w|`, which drives most weights to zero. Default 0. */
  l1?: number;
  /** Default 200. */
  maxIterations?: number;
  /** Stop once ten iterations lower the loss by less than this fraction. Default 0.001. */
  tolerance?: number;
  /** Ignore features seen fewer times than this. Default 1. */
  minCount?: number;
  /** Labels to put first, in this order, whether or not they occur. */
  labels?: readonly string[];
  onIteration?: (iteration: number, loss: number) => void;
  /** Asked after each iteration. Training holds the thread, so only `onIteration` or another thread can abort it. */
  signal?: { throwIfAborted(): void };
}

export function trainCrf(sequences: Iterable<LabelledSequence>, options: CrfTrainingOptions = {}): Crf {
  const { l1 = 0, l2 = 1, maxIterations = 200, tolerance = 1e-3, minCount = 1, signal } = options;
  for (const [name, value] of Object.entries({ l1, l2, maxIterations, tolerance, minCount })) {
    if (!(Number.isFinite(value) && value >= 0))
      throw new CrfError("BAD_OPTION", `${name} must be a number of at least 0.`);
  }
  const onIteration = (iteration: number, loss: number): void => {
    options.onIteration?.(iteration, loss);
    signal?.throwIfAborted();
  };
  signal?.throwIfAborted();
  const data = indexDataset(sequences, minCount, options.labels);
  const objective = createObjective(data, l2);
  const x = minimize(objective, { l1, maxIterations, tolerance, onIteration });
  const width = data.labels.length;
  const weights = new Float32Array(data.features.length * width);
  objective.cells.forEach((cell: number, i: number): void => {
    weights[Math.floor(cell / objective.stride) * width + (cell % objective.stride)] = x[width * width + i];
  });
  const features = new Map<string, number>();
  for (const name of data.features) features.set(name, features.size);
  const crf = { labels: data.labels, features, weights, transitions: Float32Array.from(x.subarray(0, width * width)) };
  return l1 > 0 ? pruneCrf(crf, 0) : crf;
}
