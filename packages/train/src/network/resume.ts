import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { MedpunctError } from "@medpunct/tagger";
import { type Checkpoint, readCheckpoint } from "./checkpoint.js";
import type { Pace } from "./optimizer.js";
import type { Recipe } from "./recipe.js";
import { scheduleOf, startAlike } from "./schedule.js";
import type { TrainingData } from "./training-data.js";

const otherSettings = (path: string): MedpunctError =>
  new MedpunctError("BAD_OPTION", `${path}: This run has other settings. Resume with the same ones, or delete it.`);

/** The rest of a recipe may change before a resumption: it is applied when the run ends, or is checked step by step. */
const whatShapesWeights = (recipe: Recipe): object => ({
  ...recipe,
  phases: undefined,
  words: undefined,
  style: undefined,
  precision: undefined,
  teacher: undefined,
  hashes: undefined,
});

/** A recipe without the uncounted sources that follow those of an earlier one. */
function withoutNewcomers(recipe: Recipe, earlier: Recipe): Recipe {
  const count = Object.keys(earlier.sources).length;
  const kept = Object.entries(recipe.sources).filter(([, { uncounted }], i): boolean => i < count || !uncounted);
  return { ...recipe, sources: Object.fromEntries(kept) };
}

/** The unfinished run at `path`, if there is one. It fails unless the run may go on under `recipe`, phases apart. */
export async function findRun(path: string, recipe: Recipe, resume?: boolean): Promise<Checkpoint | undefined> {
  if (!existsSync(path)) return undefined;
  if (!resume)
    throw new MedpunctError("FILE", `${path}: An unfinished run is here. Add --resume to go on with it, or delete it.`);
  const run = await readCheckpoint(path);
  if (isDeepStrictEqual(whatShapesWeights(run.recipe), whatShapesWeights(withoutNewcomers(recipe, run.recipe))))
    return run;
  throw otherSettings(path);
}

/** Fails unless `recipe` would have taken the same steps so far. */
export function checkStepsTaken(path: string, run: Checkpoint, recipe: Recipe, data: TrainingData, pace: Pace): void {
  if (!startAlike(scheduleOf(run.recipe, data), scheduleOf(recipe, data), run.step, pace)) throw otherSettings(path);
}
