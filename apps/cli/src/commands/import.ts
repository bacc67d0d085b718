import { createBackend } from "@medpunct/backend-onnx";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import { importModel } from "@medpunct/train";
import { type Command, defineCommand, required, usageError } from "../command.js";
import { LANGUAGE_CODES } from "../languages.js";
import { say } from "../terminal.js";

function readMeaning(flag: string): [string, string] {
  const at = flag.lastIndexOf("=");
  if (at < 1) throw usageError("--label takes LABEL=MARK, such as B-COMMA=COMMA.");
  return [flag.slice(0, at), flag.slice(at + 1)];
}

export const command: Command = defineCommand({
  usage: "medpunct import DIR --out MODEL [options]",
  about: `Makes a model of a Hugging Face token classifier: a folder with config.json, tokenizer.json and an
ONNX file. It knows fullstop's and rpunct's labels.`,
  flags: {
    out: { value: "DIR", help: "the folder for the new model" },
    label: {
      value: "LABEL=MARK",
      multiple: true,
      help: "what a label means: COMMA, QUESTION+CAPITAL, …; * is all others (repeatable)",
    },
    onnx: { value: "FILE", help: "the ONNX file in DIR (default: model.onnx or onnx/model.onnx)" },
    subword: { choices: ["first", "last"], help: "which subword carries a word's label (default first)" },
    lang: { choices: LANGUAGE_CODES, help: "the language that it punctuates (default en)" },
    name: { value: "NAME", help: "the model's name (default: DIR's)" },
  },
  examples: [
    "medpunct import fullstop --out my-model",
    "medpunct import tagger --label C=COMMA --label P=PERIOD --label '*=NONE' --out my-model",
  ],
  async run(paths, { out: folder, label = [], lang, ...options }): Promise<void> {
    const out = required(folder, "a folder for the model with --out");
    if (paths.length !== 1) throw usageError("Give one folder to import. See --help.");
    await checkNoModelIn(out);
    const labels = Object.fromEntries(label.map(readMeaning));
    await saveModel(await importModel(paths[0], createBackend(), { ...options, labels, language: lang }), out);
    say(`Saved the model in ${out}.`);
  },
});
