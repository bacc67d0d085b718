import { createSession } from "@medpunct/backend-tfjs/network";
import { type MarkScores, scoreMarks } from "@medpunct/evaluate";
import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import { createEncoder, createNetworkTagger } from "@medpunct/pipeline";
import { likeliest, MARKS, MedpunctError, OUTPUTS, type Probabilities, tagAll } from "@medpunct/tagger";
import { createRandom } from "../random.js";
import { drawBatch } from "./batches.js";
import { type Checkpoint, saveCheckpoint } from "./checkpoint.js";
import { createGradientFunction, trainedShapes } from "./gradients.js";
import { initialState, rateAt, update } from "./optimizer.js";
import type { Phase, Recipe } from "./recipe.js";
import { buildVocabulary, type TrainingData } from "./training-data.js";

export interface TrainingProgress {
  /** Steps taken, and steps in all. */
  step: number;
  steps: number;
  loss: number;
  /** Scores on the dev set, on the steps that write a checkpoint. */
  dev?: MarkScores;
}

export function startRun(recipe: Recipe, data: TrainingData): Checkpoint {
  const { encoder, vocabulary } = buildVocabulary(recipe, data);
  const shape = {
    ...recipe.network,
    vocabulary: vocabulary.length + 2,
    slots: encoder.layout === "pieces" ? 1 : createEncoder(encoder, [])("a").length,
    outputs: Object.fromEntries(recipe.outputs.map((output: string) => [output, OUTPUTS[output].length])),
  };
  const settings = { shape, encoder, vocabulary, window: recipe.window, context: recipe.context };
  return { recipe, settings, step: 0, state: initialState(trainedShapes(shape, recipe), createRandom(recipe.seed)) };
}

/** What the run's averaged weights make of some words. */
export async function tagWithRun(
  { settings, state }: Checkpoint,
  rows: readonly LabelledWord[],
): Promise<Probabilities> {
  const tagger = createNetworkTagger(settings, createSession(settings.shape, state.average));
  const result = await tagAll(
    tagger,
    rows.map((row) => ({ text: spokenForm(row.text) })),
    { batch: 32 },
  );
  await tagger.dispose?.();
  return result;
}

/** With no phases given: ten passes over the sources, in proportion to their sizes. */
function defaultPhase({ streams }: TrainingData): Phase {
  const mix = Object.fromEntries(Object.entries(streams).map(([name, { rows }]) => [name, rows.length]));
  const total = Object.values(mix).reduce((sum: number, words: number): number => sum + words, 0);
  return { words: Math.max(500_000, 10 * total), mix, dropout: 0.25 };
}

/** Trains to the end of the recipe. Each step is seeded by its number, so a resumed run equals an unbroken one. */
export async function fit(
  run: Checkpoint,
  data: TrainingData,
  path: string,
  report?: (progress: TrainingProgress) => void,
): Promise<void> {
  const { recipe, settings, state } = run;
  const phases = recipe.phases.length > 0 ? recipe.phases : [defaultPhase(data)];
  const scale = recipe.words > 0 ? recipe.words / phases.reduce((sum, { words }): number => sum + words, 0) : 1;
  const schedule = phases.flatMap((phase): Phase[] =>
    Array(Math.ceil((scale * phase.words) / (recipe.batch * recipe.length))).fill(phase),
  );
  const steps = schedule.length;
  const saveEvery = Math.min(400, Math.ceil(steps / 5));
  const source = {
    recipe,
    shape: settings.shape,
    streams: data.streams,
    encode: createEncoder(settings.encoder, settings.vocabulary),
  };
  const gradientsOf = createGradientFunction(settings.shape, recipe);
  while (run.step < steps) {
    const phase = schedule[run.step];
    const random = createRandom(recipe.seed, run.step);
    const { loss, gradients } = gradientsOf(state.weights, drawBatch(source, phase, random), phase.dropout, random);
    if (!Number.isFinite(loss))
      throw new MedpunctError("BAD_OPTION", `Training diverged at step ${run.step}. Lower the learning rate.`);
    update(state, gradients, run.step, recipe.learningRate * rateAt(run.step, steps), recipe.weightDecay);
    run.step++;
    let dev: MarkScores | undefined;
    if (run.step % saveEvery === 0 || run.step === steps) {
      await saveCheckpoint(path, run);
      const { marks } = await tagWithRun(run, data.dev);
      dev = scoreMarks(
        data.dev.map((row) => row.mark),
        data.dev.map((_, i) => MARKS[likeliest(marks, i, MARKS.length)]),
      );
    }
    report?.({ step: run.step, steps, loss, dev });
    await new Promise(setImmediate);
  }
}
