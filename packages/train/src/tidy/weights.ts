import type { TermsModel } from "@medpunct/terms/fitting";
import type { Random } from "../random.js";
import type { Choice, Option } from "./choices.js";

const SORTS = ["unknown", "real"] as const;
const PASSES = 14;
const BATCHES = 200;
const LEARNING_RATE = 0.25;
/** The pull of each weight toward 0, over a whole pass. */
const PENALTY = 1.5;

interface Row {
  /** Where its sort's weights start. */
  offset: number;
  values: number[];
  isRight: boolean;
}

/** Adds the gradient of minus the log probability of a choice's right readings, or of leaving the word if it has none. */
function addGradient(rows: readonly Row[], weights: Float64Array, gradient: Float64Array): void {
  const odds = rows.map(({ offset, values }): number => {
    let score = 0;
    for (let k = 0; k < values.length; k++) score += values[k] * weights[offset + k];
    return Math.exp(Math.min(score, 40));
  });
  const total = odds.reduce((sum: number, one: number): number => sum + one, 1);
  const right = odds.reduce((sum: number, one: number, i: number): number => sum + (rows[i].isRight ? one : 0), 0);
  for (const [i, { offset, values, isRight }] of rows.entries()) {
    const excess = odds[i] / total - (isRight ? odds[i] / right : 0);
    for (let k = 0; k < values.length; k++) gradient[offset + k] += excess * values[k];
  }
}

/** Fits a log-linear model of which reading of a word is right, by RMSProp on batches of choices. */
export function fitWeights(choices: readonly Choice[], random: Random): TermsModel["weights"] {
  const names = Object.keys(choices[0][0].features);
  const toRow = ({ sort, features, isRight }: Option): Row => ({
    offset: SORTS.indexOf(sort) * names.length,
    values: Object.values(features),
    isRight,
  });
  const examples = choices.map((choice: Choice): Row[] => choice.map(toRow));
  const [weights, squares] = [0, 1].map(() => new Float64Array(SORTS.length * names.length));
  const batch = Math.ceil(examples.length / BATCHES);
  for (let step = 0; step < PASSES * BATCHES; step++) {
    const gradient = weights.map((weight: number): number => (PENALTY * weight) / BATCHES);
    for (let i = 0; i < batch; i++) addGradient(random.pick(examples), weights, gradient);
    const rate = LEARNING_RATE * Math.min(1, 3 * (1 - step / (PASSES * BATCHES)));
    for (const [k, slope] of gradient.entries()) {
      squares[k] = 0.99 * squares[k] + slope * slope;
      weights[k] -= (rate * slope) / Math.sqrt(squares[k] + 1e-6);
    }
  }
  const named = (sort: number): Record<string, number> =>
    Object.fromEntries(names.map((name, k) => [name, Math.round(1000 * weights[sort * names.length + k]) / 1000]));
  return { unknown: named(0), real: named(1) };
}
