import { isDeepStrictEqual } from "node:util";
import { type Pace, rateAt } from "./optimizer.js";
import type { Phase, Recipe } from "./recipe.js";
import type { TrainingData } from "./training-data.js";

/** The phase of each step. With none given: ten passes over the sources, in proportion to their sizes. */
export function scheduleOf(recipe: Recipe, { streams }: TrainingData): Phase[] {
  const mix = Object.fromEntries(Object.keys(recipe.sources).map((name) => [name, streams[name].rows.length]));
  const size = Object.values(mix).reduce((sum: number, words: number): number => sum + words, 0);
  const phases =
    recipe.phases.length > 0 ? recipe.phases : [{ words: Math.max(500_000, 10 * size), mix, dropout: 0.25 }];
  const scale = recipe.words > 0 ? recipe.words / phases.reduce((sum, { words }): number => sum + words, 0) : 1;
  return phases.flatMap((phase): Phase[] =>
    Array(Math.ceil((scale * phase.words) / (recipe.batch * recipe.length))).fill(phase),
  );
}

/** The learning rate of each step. A phase with a rate of its own starts a new rise and fall. */
export function ratesOf(schedule: readonly Phase[], learningRate: number, pace: Pace): number[] {
  const starts = schedule.flatMap((phase: Phase, step: number): number[] =>
    step === 0 || (phase.learningRate !== undefined && phase !== schedule[step - 1]) ? [step] : [],
  );
  return starts.flatMap((start: number, i: number): number[] => {
    const length = (starts[i + 1] ?? schedule.length) - start;
    const peak = schedule[start].learningRate ?? learningRate;
    return Array.from({ length }, (_, step: number): number => peak * rateAt(step, length, pace));
  });
}

/** Whether two schedules take the same first `steps` steps, so that a run of one may go on as a run of the other. */
export function startAlike(one: readonly Phase[], other: readonly Phase[], steps: number, pace: Pace): boolean {
  const startOf = (schedule: readonly Phase[]): object => ({
    phases: schedule.slice(0, steps).map((phase: Phase): Phase => ({ ...phase, words: 0 })),
    rates: ratesOf(schedule, 1, pace).slice(0, steps),
  });
  return isDeepStrictEqual(startOf(one), startOf(other));
}
