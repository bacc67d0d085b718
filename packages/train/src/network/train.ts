import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadNativeTensorFlow } from "@medpunct/backend-tfjs/network";
import type { Model } from "@medpunct/pipeline";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import { MedpunctError } from "@medpunct/tagger";
import type { Precision } from "../onnx/graph.js";
import { type Checkpoint, readCheckpoint } from "./checkpoint.js";
import { finishRun } from "./finish.js";
import { fit, startRun, type TrainingProgress } from "./fit.js";
import { type Recipe, type RecipeInput, resolveRecipe } from "./recipe.js";
import { loadTrainingData } from "./training-data.js";

export const CHECKPOINT_FILE: string = "checkpoint.bin";

export interface NetworkTrainingOptions {
  /** Go on from the checkpoint in the folder, if it has one. */
  resume?: boolean;
  /** How the weights are stored. Default `float16`. */
  precision?: Precision;
  onProgress?: (progress: TrainingProgress) => void;
}

function requireNativeTensorFlow(): void {
  if (!loadNativeTensorFlow()) {
    throw new MedpunctError(
      "NO_RUNTIME",
      "Training a network needs native TensorFlow. Run `medpunct setup-tensorflow`, or train a CRF with --kind crf.",
    );
  }
}

async function findRun(path: string, recipe: Recipe, resume?: boolean): Promise<Checkpoint | undefined> {
  if (!existsSync(path)) return undefined;
  if (!resume)
    throw new MedpunctError("FILE", `${path}: An unfinished run is here. Add --resume to go on with it, or delete it.`);
  const run = await readCheckpoint(path);
  if (isDeepStrictEqual(run.recipe, recipe)) return run;
  throw new MedpunctError(
    "BAD_OPTION",
    `${path}: This run has other settings. Resume with the same ones, or delete it.`,
  );
}

/** Trains a network and saves it as a model in `folder`, which holds a checkpoint until then. */
export async function trainNetwork(
  input: RecipeInput,
  folder: string,
  options: NetworkTrainingOptions = {},
): Promise<Model> {
  const recipe = resolveRecipe(input);
  const path = join(folder, CHECKPOINT_FILE);
  await checkNoModelIn(folder);
  const unfinished = await findRun(path, recipe, options.resume);
  const data = await loadTrainingData(recipe);
  requireNativeTensorFlow();
  const run = unfinished ?? startRun(recipe, data);
  await fit(run, data, path, options.onProgress);
  const model = await finishRun(run, data, options.precision);
  await saveModel(model, folder);
  await rm(path);
  return model;
}

/** Makes a model of an unfinished run. Its training files must still be where they were. */
export async function exportCheckpoint(path: string, precision?: Precision): Promise<Model> {
  const run = await readCheckpoint(path);
  requireNativeTensorFlow();
  return finishRun(run, await loadTrainingData(run.recipe), precision);
}
