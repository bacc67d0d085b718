import { formatScores, type MarkScores } from "@medpunct/evaluate";
import {
  crossValidate,
  evaluateEnglish,
  evaluateJapanese,
  readDocuments,
  readLabelled,
  readTexts,
} from "@medpunct/train";
import { type Command, defineCommand, required, usageError, type Values } from "../command.js";
import { CRF_FLAGS, crfOptions, readExamples } from "../crf-flags.js";
import { findModel, importJapanese, loadPunctuator, MODEL_FLAGS } from "../load.js";
import { print, printJson } from "../terminal.js";

const FLAGS = {
  ...MODEL_FLAGS,
  to: { choices: ["text", "json"], help: "the output's format" },
  "look-ahead": { value: "N", help: "score live mode with this look-ahead" },
  folds: { value: "N", help: "cross-validate a CRF by document, in place of scoring a model" },
  ...CRF_FLAGS,
} as const;

async function scoreModel(paths: string[], flags: Values<typeof FLAGS>): Promise<MarkScores> {
  if (Object.values(crfOptions(flags)).some((value): boolean => value !== undefined))
    throw usageError("CRF settings need --folds.");
  const model = await findModel(flags);
  const punctuator = await loadPunctuator(flags, model);
  const options = { lookAhead: flags["look-ahead"] };
  if (model.manifest.language === "ja") return evaluateJapanese(punctuator, await readTexts(paths), options);
  return evaluateEnglish(
    punctuator,
    await (flags.label ? readLabelled(paths, flags.label) : readDocuments(paths)),
    options,
  );
}

async function scoreFolds(paths: string[], folds: number, flags: Values<typeof FLAGS>): Promise<MarkScores> {
  if (flags.model) throw usageError("--folds trains its own CRFs. Leave out --model.");
  const parser = flags.lang === "ja" ? (await importJapanese()).loadParser((await findModel(flags)).files) : undefined;
  return crossValidate(await readExamples(paths, flags.label, parser), folds, crfOptions(flags));
}

export const command: Command = defineCommand({
  usage: "medpunct evaluate REPORTS... [options]",
  about:
    "Takes the marks off punctuated reports, restores them, and prints precision, recall, F1, slot error rate and confusions.",
  flags: FLAGS,
  examples: ["medpunct evaluate held-out --model my-clinic", "medpunct evaluate annotators.tsv --label A --folds 10"],
  async run(paths, flags): Promise<void> {
    required(paths[0], "punctuated reports to score against");
    const scores = await (flags.folds === undefined ? scoreModel(paths, flags) : scoreFolds(paths, flags.folds, flags));
    await (flags.to === "json" ? printJson(scores) : print(formatScores(scores)));
  },
});
