import { basename, resolve } from "node:path";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import { adaptModel, readDocuments } from "@medpunct/train";
import { type Command, defineCommand, required } from "../command.js";
import { chooseBackend, findModel, MODEL_FLAGS } from "../load.js";
import { print, say } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct adapt REPORTS... --out DIR [options]",
  about: `Learns a clinic's or a clinician's marks, capitals and headings from past reports:
text or Word files, folders, or JSONL, plain or gzipped.`,
  flags: { out: { value: "DIR", help: "the folder for the adapted model" }, ...MODEL_FLAGS },
  examples: ["medpunct adapt past-reports --out my-clinic", "medpunct note.txt --model my-clinic"],
  async run(paths, flags): Promise<void> {
    required(paths[0], "past reports to learn from");
    const out = required(flags.out, "a folder for the model with --out");
    await checkNoModelIn(out);
    const documents = await readDocuments(paths);
    const { model, before, after, weight } = await adaptModel(
      await findModel(flags),
      documents,
      chooseBackend(flags),
      basename(resolve(out)),
    );
    await saveModel(model, out);
    await print(
      `F1 on held-out reports, of ${documents.length} in all: ${before.overall.f1.toFixed(1)} before, ${after.overall.f1.toFixed(1)} after.\n`,
    );
    await print(
      weight > 0
        ? `The personal model has weight ${weight}.\n`
        : "A personal model did not help, so marks fall back to the general model. Capitals and headings were still learnt.\n",
    );
    say(`Warning: ${out} holds words from these reports, names included. Guard it as you guard them.`);
  },
});
