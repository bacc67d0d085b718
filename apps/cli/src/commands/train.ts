import { basename, resolve } from "node:path";
import { accessOf } from "@medpunct/files";
import type { Language } from "@medpunct/language";
import type { Orthography } from "@medpunct/normalize";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import {
  isSpokenRecipe,
  isTidyRecipe,
  readExamples,
  readTextFile,
  trainCrfModel,
  trainSpoken,
  trainTidy,
} from "@medpunct/train";
import type { RecipeInput, TrainingProgress } from "@medpunct/train/network";
import { type Command, defineCommand, required, usageError, type Values } from "../command.js";
import { CRF_FLAGS, crfOptions } from "../crf-flags.js";
import { corpusOptions, ENCODING_FLAG } from "../inputs.js";
import { LANGUAGE_CODES, LANGUAGES, languageOf } from "../languages.js";
import { findModel, loadPunctuator } from "../load.js";
import { relaunchForTensorFlow } from "../relaunch.js";
import { createProgressBar, say } from "../terminal.js";

const NETWORK_FLAGS = {
  recipe: { value: "FILE", help: "network: a JSON recipe that names the sources and all settings" },
  data: { value: "DIR", help: "network: the folder that the recipe's paths are under" },
  words: { value: "N", help: "network: words to train for (default: ten passes)" },
  seed: { value: "N", help: "network: the random seed (default 1)" },
  "no-reducer": { help: "network: train without the vocabulary reducer" },
  teacher: { value: "NAME|DIR", help: "network: the model that the recipe's taught phases learn from" },
  parts: { value: "DIR", help: "network: keep the models that a recipe builds on here, and use any that are there" },
  threads: { value: "N", help: "network: threads for the teacher and for scoring" },
  resume: { help: "network: go on from the checkpoint in --out" },
} as const;

const FLAGS = {
  out: { value: "DIR", help: "the folder for the new model" },
  kind: {
    choices: ["attention-gru", "bilstm", "crf"],
    help: "the paper's network (default), the clinical model's, or a CRF",
  },
  dev: { value: "PATH", multiple: true, help: "held-out reports, for scores and thresholds (repeatable)" },
  name: { value: "NAME", help: "the model's name (default: the folder's)" },
  ...ENCODING_FLAG,
  ...NETWORK_FLAGS,
  ...CRF_FLAGS,
  lang: { choices: LANGUAGE_CODES, help: "the reports' language (default en)" },
  treebank: { value: "FILE", help: "CRF: train the language's parser on this too (default: the shipped parser)" },
} as const;

type Given = Values<typeof FLAGS>;

async function findLanguage({ lang = "en", treebank }: Given): Promise<Language> {
  const { trainLanguage, loadLanguage } = await LANGUAGES[lang].load();
  if (trainLanguage)
    return treebank ? trainLanguage(await readTextFile(treebank)) : languageOf(await findModel({ lang }));
  if (treebank) throw usageError("This language has no parser to train. Leave out --treebank.");
  return loadLanguage(new Map());
}

async function orthographyOf(code: string = "en"): Promise<Orthography | undefined> {
  if (!Object.hasOwn(LANGUAGES, code))
    throw usageError(`The recipe's language must be one of ${LANGUAGE_CODES.join(", ")}.`);
  return (await LANGUAGES[code].load()).ORTHOGRAPHY;
}

async function trainCrf(paths: string[], out: string, flags: Given): Promise<void> {
  await checkNoModelIn(out);
  const language = await findLanguage(flags);
  const options = { ...corpusOptions(flags), label: flags.label, language };
  const examples = await readExamples(paths, options);
  const progress = createProgressBar("iterations at most");
  const model = await trainCrfModel(examples, {
    ...crfOptions(flags),
    name: flags.name ?? basename(resolve(out)),
    language: flags.lang,
    orthography: await orthographyOf(flags.lang),
    languageFiles: language.files?.(),
    dev: flags.dev && (await readExamples(flags.dev, options)),
    onIteration: (iteration: number): void => progress(iteration, 200),
  });
  await saveModel(model, out, await accessOf(paths));
}

async function trainNet(paths: string[], out: string, flags: Given): Promise<void> {
  await relaunchForTensorFlow();
  const { runRecipe, trainNetwork } = await import("@medpunct/train/network");
  const given = {
    name: flags.name,
    language: flags.lang,
    seed: flags.seed,
    words: flags.words,
    dev: flags.dev?.map((path) => resolve(path)),
    reducer: flags["no-reducer"] && false,
  };
  const changes: RecipeInput = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const progress = createProgressBar("steps");
  const onProgress = ({ step, steps, dev, sets = {} }: TrainingProgress): void => {
    const marks = (["colon", "comma", "period", "overall"] as const).map(
      (mark) => `${mark} ${dev?.[mark].f1.toFixed(1)}`,
    );
    const each = Object.entries(sets).map(([name, { overall }]) => `${name} ${overall.f1.toFixed(1)}`);
    if (dev) say(`Step ${step}, dev F1: ${[...marks, ...(each.length > 1 ? each : [])].join(", ")}.`);
    progress(step, steps);
  };
  const options = {
    ...corpusOptions(flags),
    resume: flags.resume,
    threads: flags.threads,
    teacher: flags.teacher ? await findModel({ model: flags.teacher }) : undefined,
    onProgress,
    onTeaching: createProgressBar("words labelled by the teacher"),
  };
  if (flags.recipe) {
    await runRecipe(flags.recipe, out, { ...options, data: flags.data, parts: flags.parts, changes, orthographyOf });
    return;
  }
  const recipe: RecipeInput = {
    name: basename(resolve(out)),
    sources: { reports: { paths: paths.map((path) => resolve(path)) } },
    ...(flags.kind === "bilstm" && { network: { architecture: "bilstm" } }),
    ...changes,
  };
  await trainNetwork(recipe, out, { ...options, orthography: await orthographyOf(flags.lang) });
}

export const command: Command = defineCommand({
  usage: "medpunct train REPORTS... --out DIR [options]",
  about: `Trains a model on punctuated reports: text or Word files, folders, JSONL or TSV, plain or gzipped.
A CRF needs nothing else. A network needs native TensorFlow: see medpunct setup-tensorflow.`,
  flags: FLAGS,
  examples: [
    "medpunct train reports --out my-network",
    "medpunct train reports --kind crf --out my-crf",
    "medpunct train annotators.tsv --label 2+ --out majority",
    "medpunct train --recipe recipes/clinical.json --data corpora --out clinical",
  ],
  async run(paths, flags): Promise<void> {
    const out = required(flags.out, "a folder for the model with --out");
    const uses = (group: object): boolean => Object.keys(flags).some((name: string): boolean => name in group);
    // A language with a parser of its own has no spaces between its words, and only a CRF reads the parser's features.
    const isParsed = flags.lang !== undefined && "trainLanguage" in (await LANGUAGES[flags.lang].load());
    const isCrf = flags.kind === "crf" || isParsed || uses(CRF_FLAGS);
    if (isCrf && (uses(NETWORK_FLAGS) || (flags.kind ?? "crf") !== "crf"))
      throw usageError("Some of these options are for a CRF and some for a network. See --help.");
    if (flags.recipe && (paths.length > 0 || flags.kind))
      throw usageError("A recipe names its own reports and network. Leave the others out.");
    if (!flags.recipe) required(paths[0], "reports to train on");
    if (flags.recipe && (await isSpokenRecipe(flags.recipe))) {
      await trainSpoken(flags.recipe, flags.data ?? ".", out, createProgressBar("passes"));
      return say(`Saved the tagger in ${out}.`);
    }
    if (flags.recipe && (await isTidyRecipe(flags.recipe))) {
      const { tagger } = await loadPunctuator({ model: flags.teacher });
      const files = await trainTidy(flags.recipe, flags.data ?? ".", out, tagger, createProgressBar("steps"));
      return say(`Saved ${files.join(" and ")} in ${out}.`);
    }
    await (isCrf ? trainCrf : trainNet)(paths, out, flags);
    say(`Saved the model in ${out}. It holds words from the reports, so guard it as you guard them.`);
  },
});
