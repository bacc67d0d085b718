import { normalizeWord, spokenForm } from "@medpunct/normalize";
import { fitReducer, type Reducer } from "@medpunct/reduce";
import { type Abortable, createAbortCheck, MedpunctError, type Signal } from "@medpunct/tagger";
import * as v from "valibot";
import { readDocuments } from "./corpus/documents.js";
import { openRecipe } from "./network/read-recipe.js";

const REDUCER_RECIPE = v.strictObject({
  kind: v.literal("reducer"),
  sources: v.pipe(v.array(v.string()), v.nonEmpty()),
  rareAtMost: v.optional(v.number()),
  affixBelow: v.optional(v.number()),
});

/** A reducer's user may normalise words or only lower their case, so it is fitted on both: `crohn`, `'s` and `crohn's`. */
const formsOf = (word: string): string[] => [...normalizeWord(word), spokenForm(word)].filter(Boolean);

/** In how many documents each form occurs. Counted so, a name or a phrase that one document repeats stays rare. */
async function countDocuments(paths: readonly string[], signal: Signal | undefined): Promise<Map<string, number>> {
  const checkAbort = createAbortCheck(signal);
  const counts = new Map<string, number>();
  for (const path of paths) {
    for (const { words } of await readDocuments([path], undefined, { signal })) {
      await checkAbort();
      const spellings = [...new Set(words.map(({ text }): string => text))];
      for (const form of new Set(spellings.flatMap(formsOf))) counts.set(form, (counts.get(form) ?? 0) + 1);
    }
  }
  return counts;
}

/** Fits a reducer on the sources that a recipe file names under `dataFolder`. Its thresholds count documents. */
export async function fitReducerRecipe(
  path: string,
  dataFolder: string = ".",
  { signal }: Abortable = {},
): Promise<Reducer> {
  signal?.throwIfAborted();
  const { input, locate } = await openRecipe(path, dataFolder);
  if (!v.is(REDUCER_RECIPE, input)) {
    throw new MedpunctError(
      "BAD_INPUT",
      `${path}: This is not a reducer's recipe. Give "kind": "reducer", a list of "sources", and at most "rareAtMost" and "affixBelow".`,
    );
  }
  const { sources, rareAtMost, affixBelow } = input;
  return fitReducer(await countDocuments(locate(sources), signal), { rareAtMost, affixBelow });
}
