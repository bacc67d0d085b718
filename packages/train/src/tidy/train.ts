import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@medpunct/files";
import { MedpunctError, type Tagger } from "@medpunct/tagger";
import { fitHabits } from "./fit-habits.js";
import { fitLexicon } from "./fit-lexicon.js";
import { readTidyRecipe } from "./recipe.js";

const STEPS = 5;

/**
 * Builds what `--tidy` needs, and saves it in `folder`: `lexicon.json` for `@medpunct/terms`, and `habits.json`, which
 * is fitted to `tagger`, for `@medpunct/mend`. A file that is there already is kept, so either can be made again alone.
 */
export async function trainTidy(
  recipePath: string,
  dataFolder: string,
  folder: string,
  tagger: Tagger,
  onStep?: (done: number, total: number) => void,
): Promise<string[]> {
  const recipe = await readTidyRecipe(recipePath, dataFolder);
  let done = 0;
  const step = (): void => onStep?.(++done, STEPS);
  const parts = { "habits.json": () => fitHabits(recipe, tagger), "lexicon.json": () => fitLexicon(recipe, step) };
  const missing = Object.entries(parts).filter(([name]): boolean => !existsSync(join(folder, name)));
  if (missing.length === 0)
    throw new MedpunctError("FILE", `${folder} has both files already. Choose another folder, or delete one first.`);
  for (const [name, fit] of missing) {
    await writeAtomically(join(folder, name), `${JSON.stringify(await fit())}\n`);
    step();
  }
  return missing.map(([name]): string => name);
}
