import { MedpunctError } from "@medpunct/tagger";
import * as v from "valibot";
import { openRecipe } from "../network/read-recipe.js";

const paths = v.array(v.string());
const size = v.pipe(v.number(), v.integer(), v.minValue(1));

const RECIPE = v.strictObject({
  kind: v.literal("tidy"),
  seed: v.number(),
  /** Text for the lexicon. A word counts `weight` times. Where `edited` is false, typing errors are too many to learn spellings. */
  sources: v.record(v.string(), v.strictObject({ paths, weight: v.number(), edited: v.optional(v.boolean(), true) })),
  lists: v.strictObject({
    /** Dictionaries with a word on each line. */
    american: paths,
    british: paths,
    /** Rows of a generic name, a tab, and brands parted by `|`. */
    drugTables: paths,
    /** Words parted by white space, each as it is written in a sentence. Lines that start with `#` are notes. */
    drugs: paths,
    terms: paths,
    names: paths,
    /** Prose in which every word is spelt right. */
    glossaries: paths,
  }),
  /** Talk that is not about medicine, whose words are plain ones. */
  everyday: paths,
  /** The most pairs of words to keep. */
  pairs: size,
  /** JSONL with `written`, `spoken`, and a field for each of `recognisers`. `phrases` need not be whole sentences. */
  heard: v.strictObject({ dictations: paths, phrases: paths, recognisers: v.array(v.string()) }),
  /** Words of the sources to hold out as examples of text that needs no mending. */
  typedWords: size,
  /** Tables with a `pause` and a `mark` for each word. */
  pauses: paths,
  /** Typed reports: some for how typists' marks differ from a recogniser's, and others that the tagger has not seen. */
  typed: paths,
  dev: paths,
  /** How many habits of punctuation to tell apart, besides a typist's. */
  habits: size,
  /** Below 1, a measured recogniser's marks count for less, since it errs at the same words as the tagger. */
  trust: v.optional(v.number(), 1),
});

export type TidyRecipe = v.InferOutput<typeof RECIPE>;

/** Whether a recipe file is for the models of `--tidy`. */
export async function isTidyRecipe(path: string): Promise<boolean> {
  return ((await openRecipe(path, ".")).input as { kind?: unknown } | null)?.kind === "tidy";
}

export async function readTidyRecipe(path: string, dataFolder: string): Promise<TidyRecipe> {
  const { input, locate } = await openRecipe(path, dataFolder);
  const { output: recipe, issues, success } = v.safeParse(RECIPE, input);
  if (!success)
    throw new MedpunctError(
      "BAD_OPTION",
      `${path}: "${v.getDotPath(issues[0])}" is missing, unknown or wrong. Compare it with recipes/tidy.json.`,
    );
  const { sources, lists, heard } = recipe;
  for (const source of Object.values(sources)) source.paths = locate(source.paths);
  for (const name of Object.keys(lists) as (keyof typeof lists)[]) lists[name] = locate(lists[name]);
  for (const name of ["dictations", "phrases"] as const) heard[name] = locate(heard[name]);
  for (const name of ["everyday", "pauses", "typed", "dev"] as const) recipe[name] = locate(recipe[name]);
  return recipe;
}
