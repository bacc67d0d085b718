import { MedpunctError } from "@medpunct/tagger";
import * as v from "valibot";
import { RETIRED_OUTPUT, type Recipe, type RecipeInput } from "./recipe.js";
import { RECIPE_SCHEMA } from "./recipe-schema.js";

const PAPER: Omit<Recipe, "sources" | "phases"> = {
  name: "custom",
  seed: 1,
  words: 0,
  network: { architecture: "attention-gru", embedding: 128, hidden: 128, head: 16 },
  outputs: ["marks"],
  reducer: {},
  subwords: false,
  vocabulary: 28_000,
  dev: [],
  augment: { names: 0, spoken: 0, errors: 0, commands: 0 },
  batch: 48,
  length: 64,
  learningRate: 0.004,
  weightDecay: 0.05,
  wordDropout: 0,
  nextWordLoss: 0,
  window: 256,
  context: 16,
};

const BILSTM: typeof PAPER = {
  ...PAPER,
  network: { architecture: "bilstm", embedding: 96, hidden: 128, head: 128 },
  outputs: ["marks", "case", "breaks"],
  reducer: false,
  subwords: true,
  wordDropout: 0.05,
  window: 512,
};

const TRANSFORMER: typeof PAPER = {
  ...BILSTM,
  network: { ...BILSTM.network, head: 256 },
  outputs: ["marks", "stops", "case", "breaks"],
  batch: 12,
  length: 128,
  learningRate: 0.00012,
  weightDecay: 0.01,
  wordDropout: 0,
  window: 1024,
};

const refuse = (problem: string): MedpunctError => new MedpunctError("BAD_OPTION", `In the recipe, ${problem}.`);

/** Fills in the defaults of the chosen architecture, and checks the result. With no phases, the length follows the data. */
export function resolveRecipe(input: RecipeInput): Recipe {
  if (typeof input !== "object" || input === null) throw refuse("the top level must be an object");
  const base = input.encoder ? TRANSFORMER : input.network?.architecture === "bilstm" ? BILSTM : PAPER;
  const recipe: Recipe = {
    ...base,
    sources: {},
    phases: [],
    ...input,
    network: { ...base.network, ...input.network },
    augment: { ...base.augment, ...input.augment },
  };
  const [issue] = v.safeParse(RECIPE_SCHEMA, recipe, { message: "has the wrong type" }).issues ?? [];
  if (issue) throw refuse(`"${v.getDotPath(issue)}" ${issue.message}`);
  const names = Object.keys(recipe.sources);
  if (!recipe.phases.every(({ mix }) => Object.keys(mix).every((name) => names.includes(name))))
    throw refuse("each phase's mix must name sources");
  if (
    !Object.values(recipe.sources).every(
      ({ generate }, i) => names.slice(0, i).includes(generate?.among ?? "") || !generate?.among,
    )
  )
    throw refuse('"among" must name an earlier source');
  return { ...recipe, outputs: recipe.outputs.filter((output: string): boolean => output !== RETIRED_OUTPUT) };
}
