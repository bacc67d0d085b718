import { MessageChannel } from "node:worker_threads";
import type { MarkScores } from "@medpunct/evaluate";
import { type Abortable, type Backend, MedpunctError } from "@medpunct/tagger";
import { createRandom } from "../random.js";
import { pool, scoreProbabilities } from "../tuning.js";
import { createBatchDrawer } from "./batches.js";
import { type Checkpoint, saveCheckpoint } from "./checkpoint.js";
import { tagDevSets } from "./dev-sets.js";
import type { Learner } from "./learner.js";
import { type Arrays, update } from "./optimizer.js";
import { ratesOf, scheduleOf } from "./schedule.js";
import type { TrainingData } from "./training-data.js";

export interface TrainingProgress {
  /** Steps taken, and steps in all. */
  step: number;
  steps: number;
  loss: number;
  /** Scores on the dev sets together, and on each, on the steps that write a checkpoint. */
  dev?: MarkScores;
  sets?: Record<string, MarkScores>;
}

export interface Fitting extends Abortable {
  learner: Learner;
  data: TrainingData;
  backend: Backend;
  /** The checkpoint's file. */
  path: string;
  /** Called once, before the first step that learns from a teacher. */
  teach(): Promise<void>;
  report?: (progress: TrainingProgress) => void;
}

/** A transformer's steps are slow, and so is scoring it, which then takes only the start of each dev set. */
const CHECKS = { recurrent: { every: 400, words: undefined }, transformer: { every: 100, words: 2000 } };

/**
 * Frees arrays at once, by handing them to a closed port. Left to the collector, gradients set off
 * a full collection every few steps, and each walks all of the training text.
 */
function free(arrays: Arrays): void {
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(
    null,
    Object.values(arrays).map(({ buffer }) => buffer as ArrayBuffer),
  );
}

/** Trains to the end of the recipe. Each step is seeded by its number, so a resumed run equals an unbroken one. */
export async function fit(run: Checkpoint, fitting: Fitting): Promise<void> {
  const { learner, data, backend, path, teach, report, signal } = fitting;
  const { recipe, state } = run;
  const schedule = scheduleOf(recipe, data);
  const steps = schedule.length;
  const rates = ratesOf(schedule, recipe.learningRate, learner.pace);
  const checks = CHECKS[recipe.encoder ? "transformer" : "recurrent"];
  const saveEvery = Math.min(checks.every, Math.ceil(steps / 5));
  const drawBatch = createBatchDrawer(recipe, data);
  let isTaught = false;
  while (run.step < steps) {
    try {
      signal?.throwIfAborted();
    } catch (reason) {
      await saveCheckpoint(path, run);
      throw reason;
    }
    const phase = schedule[run.step];
    if (phase.teacher && !isTaught) {
      await saveCheckpoint(path, run);
      await teach();
      isTaught = true;
    }
    const random = createRandom(recipe.seed, run.step);
    const { loss, gradients } = learner.gradients(state.weights, drawBatch(phase, random), phase, random);
    if (!Number.isFinite(loss))
      throw new MedpunctError("BAD_OPTION", `Training diverged at step ${run.step}. Lower the learning rate.`);
    update(state, gradients, run.step, rates[run.step], recipe.weightDecay, learner.pace);
    free(gradients);
    const progress: TrainingProgress = { step: ++run.step, steps, loss };
    if (run.step % saveEvery === 0 || run.step === steps) {
      await saveCheckpoint(path, run);
      const sets = await tagDevSets(learner.export(state.average, recipe.precision), backend, data, checks.words);
      const { gold, marks } = pool(Object.values(sets));
      progress.dev = scoreProbabilities(gold, marks);
      progress.sets = Object.fromEntries(
        Object.entries(sets).map(([name, set]) => [name, scoreProbabilities(set.gold, set.marks)]),
      );
    }
    report?.(progress);
    await new Promise(setImmediate);
  }
}
