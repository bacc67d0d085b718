import { formatScores, formatTable } from "@medpunct/evaluate";
import {
  crossValidate,
  evaluateEdits,
  evaluateModel,
  readDocuments,
  readExamples,
  readLabelled,
} from "@medpunct/train";
import { type Command, defineCommand, required, usageError } from "../command.js";
import { CRF_FLAGS, crfOptions } from "../crf-flags.js";
import { corpusOptions, ENCODING_FLAG } from "../inputs.js";
import { labelReaderOf, languageOf } from "../languages.js";
import { findModel, loadPunctuator, MODEL_FLAGS, STYLE_FLAG } from "../load.js";
import { print, printJson } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct evaluate REPORTS... [options]",
  about: `Takes the marks off punctuated reports, restores them, and prints precision, recall, F1, slot error rate and
confusions. For pairs of what was said and what was typed, it prints a typist's edits for each 100 words.
Pairs are JSONL lines with "spoken" and "written", or reports with --drafts.`,
  flags: {
    ...MODEL_FLAGS,
    ...STYLE_FLAG,
    ...ENCODING_FLAG,
    to: { choices: ["text", "json"], help: "the output's format" },
    "look-ahead": { value: "N", help: "score live mode with this look-ahead" },
    drafts: { value: "DIR", help: "pairs: what was said, under the reports' names" },
    spoken: { help: "pairs: write as --spoken does (the default, where the language has it)" },
    tidy: { help: "pairs: write as --tidy does" },
    numbers: { help: "pairs: write as --numbers does" },
    commands: { help: "pairs: write as --commands does" },
    folds: { value: "N", help: "cross-validate a CRF by document, in place of scoring a model" },
    ...CRF_FLAGS,
  },
  examples: [
    "medpunct evaluate held-out --model my-clinic",
    "medpunct evaluate pairs.jsonl",
    "medpunct evaluate annotators.tsv --label A --folds 10",
  ],
  async run(paths, flags): Promise<void> {
    required(paths[0], "punctuated reports to score against");
    const { folds, label, numbers, commands, drafts, "look-ahead": lookAhead } = flags;
    const show = <T>(scores: T, format: (scores: T) => string): Promise<void> =>
      flags.to === "json" ? printJson(scores) : print(format(scores));
    if (folds !== undefined) {
      if (flags.model) throw usageError("--folds trains its own CRFs. Leave out --model.");
      const examples = await readExamples(paths, {
        ...corpusOptions(flags),
        label,
        language: await languageOf(await findModel(flags)),
      });
      return show(await crossValidate(examples, folds, crfOptions(flags)), formatScores);
    }
    if (Object.values(crfOptions(flags)).some((value): boolean => value !== undefined))
      throw usageError("CRF settings need --folds.");
    const punctuator = await loadPunctuator(flags);
    const documents = await (label
      ? readLabelled(paths, label)
      : readDocuments(paths, labelReaderOf(punctuator.language), { ...corpusOptions(flags), drafts }));
    if (!documents.some(({ draft }) => draft !== undefined))
      return show(await evaluateModel(punctuator, documents, { lookAhead }), formatScores);
    const { spoken = !numbers && !commands && !punctuator.language.lacks?.includes("spoken") } = flags;
    const rates = await evaluateEdits(punctuator, documents, {
      spoken,
      numbers,
      commands,
      lookAhead,
      tidy: flags.tidy,
    });
    await show(rates, () =>
      formatTable([
        ["", "edits for each 100 words"],
        ...Object.entries(rates).map(([kind, rate]) => [kind, rate.toFixed(1)]),
      ]),
    );
  },
});
