export interface Problem {
  /** A rough guess at the Hessian's diagonal. It sets the size of the problem and speeds the search, but does not move the minimum. */
  curvature: Float64Array;
  /** Returns the smooth part of the loss at `x`, and fills in its gradient. */
  evaluate(x: Float64Array, gradient: Float64Array): number;
}

export interface SearchOptions {
  l1: number;
  maxIterations: number;
  tolerance: number;
  onIteration?: (iteration: number, loss: number) => void;
}

const MEMORY = 6;
/** The search stops when the loss has barely fallen over this many iterations. */
const PERIOD = 10;

interface Correction {
  step: Float64Array;
  change: Float64Array;
  /** `step · change` */
  product: number;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(to: Float64Array, factor: number, from: Float64Array): void {
  for (let i = 0; i < to.length; i++) to[i] += factor * from[i];
}

/** The steepest slope of the loss with its L1 term, which has a corner at 0. */
function pseudoGradient(x: Float64Array, gradient: Float64Array, l1: number, slope: Float64Array): Float64Array {
  for (let i = 0; i < x.length; i++) {
    const g = gradient[i];
    slope[i] = x[i] !== 0 ? g + l1 * Math.sign(x[i]) : g < -l1 ? g + l1 : g > l1 ? g - l1 : 0;
  }
  return slope;
}

/** The two-loop recursion: sets `direction` to minus the inverse Hessian estimate times `slope`. */
function findDirection(
  slope: Float64Array,
  history: readonly Correction[],
  curvature: Float64Array,
  direction: Float64Array,
): void {
  for (let i = 0; i < slope.length; i++) direction[i] = -slope[i];
  const shares: number[] = [];
  for (let k = history.length - 1; k >= 0; k--) {
    shares[k] = dot(history[k].step, direction) / history[k].product;
    addScaled(direction, -shares[k], history[k].change);
  }
  const last = history.at(-1);
  const probe = last?.change ?? slope;
  let size = 0;
  for (let i = 0; i < probe.length; i++) size += (probe[i] * probe[i]) / curvature[i];
  const scale = last ? last.product / size : 1 / Math.sqrt(size);
  for (let i = 0; i < direction.length; i++) direction[i] *= scale / curvature[i];
  for (const [k, { step, change, product }] of history.entries()) {
    addScaled(direction, shares[k] - dot(change, direction) / product, step);
  }
}

/** Minimises `problem + l1 × |x|₁` from zero with L-BFGS, kept within an orthant (OWL-QN) when `l1` is above 0. */
export function minimize(problem: Problem, { l1, maxIterations, tolerance, onIteration }: SearchOptions): Float64Array {
  const vector = (): Float64Array => new Float64Array(problem.curvature.length);
  let [x, gradient, next, nextGradient] = [vector(), vector(), vector(), vector()];
  const [direction, cornered] = [vector(), vector()];
  const history: Correction[] = [];
  const losses = [problem.evaluate(x, gradient)];

  /** Backtracks until the loss falls enough. Returns the new loss, with the point in `next`. */
  function search(slope: Float64Array, loss: number): number | undefined {
    for (let length = 1; length > 1e-9; length /= 2) {
      let promised = 0;
      let penalty = 0;
      for (let i = 0; i < x.length; i++) {
        let value = x[i] + length * direction[i];
        if (l1 > 0 && value * (x[i] || -slope[i]) <= 0) value = 0;
        next[i] = value;
        promised += (value - x[i]) * slope[i];
        penalty += Math.abs(value);
      }
      const reached = problem.evaluate(next, nextGradient) + l1 * penalty;
      if (promised < 0 && reached <= loss + 1e-4 * promised) return reached;
    }
    return undefined;
  }

  for (let iteration = 1; iteration <= maxIterations; iteration++) {
    const slope = l1 > 0 ? pseudoGradient(x, gradient, l1, cornered) : gradient;
    if (dot(slope, slope) < 1e-14) break;
    findDirection(slope, history, problem.curvature, direction);
    const loss = search(slope, losses[iteration - 1]);
    if (loss === undefined) break;
    const { step, change } = (history.length === MEMORY && history.shift()) || { step: vector(), change: vector() };
    for (let i = 0; i < x.length; i++) {
      step[i] = next[i] - x[i];
      // A weight held at zero takes no part in the curvature that the others meet.
      change[i] = step[i] === 0 ? 0 : nextGradient[i] - gradient[i];
    }
    const product = dot(step, change);
    if (product > 0) history.push({ step, change, product });
    [x, next, gradient, nextGradient] = [next, x, nextGradient, gradient];
    losses.push(loss);
    onIteration?.(iteration, loss);
    if (iteration >= PERIOD && losses[iteration - PERIOD] - loss < tolerance * Math.abs(loss)) break;
  }
  return x;
}
