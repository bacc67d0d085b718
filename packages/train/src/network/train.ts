import { rm } from "node:fs/promises";
import { join } from "node:path";
import { createBackend } from "@medpunct/backend-onnx";
import { loadNativeTensorFlow } from "@medpunct/backend-tfjs/network";
import { accessOf } from "@medpunct/files";
import type { Model, NetworkTaggerSettings } from "@medpunct/model";
import { checkNoModelIn, saveModel } from "@medpunct/model/node";
import type { Orthography } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import type { CorpusOptions } from "../corpus/documents.js";
import type { Precision } from "../onnx/graph.js";
import { createRandom } from "../random.js";
import { createRecurrentLearner } from "../recurrent/learner.js";
import { chooseSettings } from "../recurrent/vocabulary.js";
import { createTransformerLearner } from "../transformer/learner.js";
import { readCheckpoint } from "./checkpoint.js";
import { finishRun } from "./finish.js";
import { fit, type TrainingProgress } from "./fit.js";
import type { Learner } from "./learner.js";
import { initialState } from "./optimizer.js";
import type { Recipe, RecipeInput } from "./recipe.js";
import { resolveRecipe } from "./resolve-recipe.js";
import { checkStepsTaken, findRun } from "./resume.js";
import { consultTeacher, TEACHER_FOLDER } from "./teacher.js";
import { loadTrainingData } from "./training-data.js";

export const CHECKPOINT_FILE: string = "checkpoint.bin";

export interface NetworkTrainingOptions extends CorpusOptions {
  /** How the recipe's language spells. Default: as English does. */
  orthography?: Orthography;
  /** Go on from the checkpoint in the folder, if it has one. */
  resume?: boolean;
  /** How the weights are stored. Default: as the recipe says. */
  precision?: Precision;
  /** The model that phases with a `teacher` share learn from. Without it, the run stops at the first of those. */
  teacher?: Model | (() => Promise<Model>);
  /** Threads for the teacher and for scoring. */
  threads?: number;
  onProgress?: (progress: TrainingProgress) => void;
  /** Words that the teacher has labelled, of how many. */
  onTeaching?: (done: number, total: number) => void;
}

function requireNativeTensorFlow(): void {
  if (!loadNativeTensorFlow()) {
    throw new MedpunctError(
      "NO_RUNTIME",
      "Training a network needs native TensorFlow. Run `medpunct setup-tensorflow`, or train a CRF with --kind crf.",
    );
  }
}

const learnerFor = async (recipe: Recipe, settings?: NetworkTaggerSettings): Promise<Learner> =>
  recipe.encoder
    ? createTransformerLearner(recipe, recipe.encoder)
    : createRecurrentLearner(recipe, settings as NetworkTaggerSettings);

/** Trains a network and saves it as a model in `folder`, which holds a checkpoint until then, or after an abort. */
export async function trainNetwork(
  input: RecipeInput,
  folder: string,
  options: NetworkTrainingOptions = {},
): Promise<Model> {
  const recipe = resolveRecipe(input);
  const path = join(folder, CHECKPOINT_FILE);
  await checkNoModelIn(folder);
  const unfinished = await findRun(path, recipe, options.resume);
  const data = await loadTrainingData(recipe, options);
  const access = await accessOf(Object.values(recipe.sources).flatMap(({ paths }) => paths));
  requireNativeTensorFlow();
  const settings = recipe.encoder
    ? undefined
    : (unfinished?.settings ?? chooseSettings(recipe, data, options.orthography));
  const learner = await learnerFor(recipe, settings);
  if (unfinished) checkStepsTaken(path, unfinished, recipe, data, learner.pace);
  const run = unfinished
    ? { ...unfinished, recipe }
    : {
        recipe,
        settings,
        orthography: options.orthography,
        step: 0,
        state: initialState(learner.initialWeights(createRandom(recipe.seed))),
      };
  const backend = createBackend({ threads: options.threads });
  const { teacher, signal } = options;
  const onTeaching = (done: number, total: number): void => {
    options.onTeaching?.(done, total);
    signal?.throwIfAborted();
  };
  const teach = async (): Promise<void> =>
    consultTeacher(typeof teacher === "function" ? await teacher() : teacher, backend, data, folder, onTeaching);
  await fit(run, { learner, data, backend, path, teach, signal, report: options.onProgress });
  const model = await finishRun(run, learner, data, backend, options.precision);
  await saveModel(model, folder, access);
  await rm(path);
  await rm(join(folder, TEACHER_FOLDER), { recursive: true, force: true });
  return model;
}

/** Makes a model of an unfinished run. Its training files must still be where they were. */
export async function exportCheckpoint(path: string, precision?: Precision): Promise<Model> {
  const run = await readCheckpoint(path);
  const learner = await learnerFor(run.recipe, run.settings);
  return finishRun(
    run,
    learner,
    await loadTrainingData(run.recipe, { orthography: run.orthography, onSkip: (): void => {} }),
    createBackend(),
    precision,
  );
}
