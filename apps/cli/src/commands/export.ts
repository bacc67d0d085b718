import { existsSync } from "node:fs";
import { join } from "node:path";
import { accessOf } from "@medpunct/files";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import { type Command, defineCommand, required, usageError } from "../command.js";
import { findModel, MODEL_FLAGS } from "../load.js";
import { say } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct export [NAME|DIR] --out DIR [--precision float16|float32|int8]",
  about: "Writes a model, or the checkpoint of an unfinished run, as a model folder whose networks are ONNX files.",
  flags: {
    model: MODEL_FLAGS.model,
    out: { value: "DIR", help: "the folder to write" },
    precision: { choices: ["float16", "float32", "int8"], help: "how weights are stored; both floats run as float32" },
  },
  examples: ["medpunct export paper --precision float32 --out paper-32", "medpunct export unfinished-run --out so-far"],
  async run(paths, flags): Promise<void> {
    const out = required(flags.out, "a folder with --out");
    const [model, ...others] = [...paths, ...(flags.model ? [flags.model] : [])];
    if (others.length > 0) throw usageError("Give one model.");
    await checkNoModelIn(out);
    const { CHECKPOINT_FILE, convertModel, exportCheckpoint } = await import("@medpunct/train/network");
    const access = await accessOf(model ? [model] : []);
    const checkpoint = model && join(model, CHECKPOINT_FILE);
    if (checkpoint && existsSync(checkpoint))
      await saveModel(await exportCheckpoint(checkpoint, flags.precision), out, access);
    else await saveModel(await convertModel(await findModel({ model }), flags.precision), out, access);
    say(`Saved the model in ${out}.`);
  },
});
