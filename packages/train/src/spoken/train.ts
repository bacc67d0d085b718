import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@medpunct/files";
import { type StoredNetwork, storeNetwork } from "@medpunct/spoken/tagging";
import { type Abortable, createAbortCheck, MedpunctError } from "@medpunct/tagger";
import * as v from "valibot";
import { readLists } from "../augment/lists.js";
import { readTemplates } from "../augment/templates.js";
import { readTexts } from "../corpus/documents.js";
import { openRecipe } from "../network/read-recipe.js";
import { createRandom, type Random } from "../random.js";
import { chooseFeatures, createLearner, drawPositions, initialNetwork } from "./fit.js";
import { sayText, type Utterance } from "./say-text.js";

const STEPS_BETWEEN_CHECKS = 256;

const size = v.pipe(v.number(), v.integer(), v.minValue(1));
const paths = v.array(v.string());
const RECIPE = v.strictObject({
  kind: v.literal("spoken"),
  seed: v.number(),
  /** In each pass, every source gives this many words, said in new ways. With a `rule`, its files are templates. */
  sources: v.record(v.string(), v.strictObject({ paths, words: size, rule: v.optional(v.string()) })),
  lists: v.optional(v.record(v.string(), paths)),
  passes: size,
  features: size,
  width: size,
  hidden: size,
  learningRate: v.number(),
});

/** Whether a recipe file is for the tagger of `@medpunct/spoken`. */
export async function isSpokenRecipe(path: string): Promise<boolean> {
  return ((await openRecipe(path, ".")).input as { kind?: unknown } | null)?.kind === "spoken";
}

/** Trains the tagger of `@medpunct/spoken` on reports said aloud, and saves it as `tagger.json` in `folder`. */
export async function trainSpoken(
  recipePath: string,
  dataFolder: string,
  folder: string,
  onPass?: (done: number, total: number) => void,
  { signal }: Abortable = {},
): Promise<StoredNetwork> {
  const checkAbort = createAbortCheck(signal);
  await checkAbort();
  const { input, locate } = await openRecipe(recipePath, dataFolder);
  const { output: recipe, issues, success } = v.safeParse(RECIPE, input);
  if (!success)
    throw new MedpunctError(
      "BAD_OPTION",
      `${recipePath}: "${v.getDotPath(issues[0])}" is missing, unknown or wrong. Compare it with recipes/spoken.json.`,
    );
  const file = join(folder, "tagger.json");
  if (existsSync(file))
    throw new MedpunctError("FILE", `${file} exists already. Choose another folder, or delete it first.`);

  const lists = await readLists(
    Object.fromEntries(Object.entries(recipe.lists ?? {}).map(([name, files]) => [name, locate(files)])),
  );
  const sources: { words: number; draw(random: Random): string }[] = [];
  for (const { paths: files, words, rule } of Object.values(recipe.sources)) {
    await checkAbort();
    const generate = rule === undefined ? undefined : await readTemplates(locate(files), lists);
    const texts = generate ? [] : await readTexts(locate(files));
    sources.push({ words, draw: (random: Random): string => generate?.(rule as string, random) ?? random.pick(texts) });
  }
  const random = createRandom(recipe.seed);
  async function sayAll(): Promise<Utterance[]> {
    const utterances: Utterance[] = [];
    for (const { words, draw } of sources) {
      for (let count = 0; count < words; count += utterances[utterances.length - 1].length + 1) {
        await checkAbort();
        utterances.push(sayText(draw(random), random));
      }
    }
    return utterances;
  }

  const { width, hidden, passes } = recipe;
  const network = initialNetwork(
    { width, hidden, ...chooseFeatures([...(await sayAll()), ...(await sayAll())], recipe.features) },
    random,
  );
  const learn = createLearner(network, random);
  for (let pass = 0; pass < passes; pass++) {
    const positions = drawPositions(await sayAll(), network, random);
    for (const [k, [words, i]] of positions.entries()) {
      if (k % STEPS_BETWEEN_CHECKS === 0) await checkAbort();
      learn(words, i, recipe.learningRate * (1 - (pass + k / positions.length) / passes));
    }
    onPass?.(pass + 1, passes);
  }
  await checkAbort();
  const stored = storeNetwork(network);
  await writeAtomically(file, `${JSON.stringify(stored)}\n`);
  return stored;
}
