import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { formatStyle } from "@medpunct/english/style";
import { formatTable } from "@medpunct/evaluate";
import { accessOf, checkNoClash } from "@medpunct/files";
import { checkNoModelIn, STYLE_FILE, saveModel, writeAtomically } from "@medpunct/pipeline/node";
import { adaptModel, readDocuments } from "@medpunct/train";
import { type Command, defineCommand, required, usageError } from "../command.js";
import { corpusOptions, ENCODING_FLAG } from "../inputs.js";
import { labelReaderOf, languageOf } from "../languages.js";
import { chooseBackend, findModel, MODEL_FLAGS } from "../load.js";
import { print, say } from "../terminal.js";

const ROWS = { marks: "overall", case: "casing", breaks: "breaks", paragraphs: "paragraphs" } as const;

export const command: Command = defineCommand({
  usage: "medpunct adapt REPORTS... --out DIR [options]",
  about: `Learns a clinic's or a clinician's marks, layout, capitals, headings and terms from past reports: text,
RTF or Word files, folders, JSONL, or the corrections that the page exports.`,
  flags: {
    out: { value: "DIR", help: "the folder for the adapted model" },
    drafts: { value: "DIR", help: "the reports' drafts, under the same names, to learn how terms are said" },
    ...ENCODING_FLAG,
    ...MODEL_FLAGS,
  },
  examples: ["medpunct adapt past-reports --out my-clinic", "medpunct note.txt --model my-clinic"],
  async run(paths, flags): Promise<void> {
    required(paths[0], "past reports to learn from");
    const out = required(flags.out, "a folder for the model with --out");
    const inputs = [...paths, ...(flags.drafts ? [flags.drafts] : [])];
    await checkNoClash(
      [{ path: out, name: "the model's folder" }],
      inputs.map((path: string) => ({ path, name: "an input" })),
    );
    await checkNoModelIn(out);
    if (existsSync(join(out, STYLE_FILE)))
      throw usageError(`${join(out, STYLE_FILE)} would be replaced. Choose another folder, or move it.`);
    const general = await findModel(flags);
    const language = await languageOf(general);
    const documents = await readDocuments(paths, labelReaderOf(language), {
      ...corpusOptions(flags),
      drafts: flags.drafts,
    });
    const { model, before, after, weight, house, elsewhere } = await adaptModel(
      general,
      documents,
      chooseBackend(flags),
      basename(resolve(out)),
      language,
    );
    const access = await accessOf(inputs);
    await writeAtomically(join(out, STYLE_FILE), formatStyle(house), access);
    await saveModel(model, out, access);
    await print(
      `F1 on held-out reports, of ${documents.length} in all: ${before.overall.f1.toFixed(1)} before, ${after.overall.f1.toFixed(1)} after.\n\n`,
    );
    await print(
      formatTable([
        ["F1", "before", "after"],
        ...Object.entries(ROWS).map(([name, key]) => [name, before[key].f1.toFixed(1), after[key].f1.toFixed(1)]),
      ]),
    );
    await print(
      weight > 0
        ? `\nThe personal model has weight ${weight}.\n`
        : "\nA personal model did not help, so marks fall back to the general model. The rest was still learnt.\n",
    );
    await print(`Its terms, headings and habits are in ${join(out, STYLE_FILE)}, which you may edit.\n`);
    if (elsewhere.isNarrow)
      say(
        `Warning: this model is narrow. On other kinds of report its F1 fell from ${elsewhere.before.toFixed(0)} to ${elsewhere.after.toFixed(0)}. Use it only for reports like these.`,
      );
    say(`Warning: ${out} holds words from these reports, names included. Guard it as you guard them.`);
  },
});
