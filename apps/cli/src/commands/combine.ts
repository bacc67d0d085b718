import { basename, resolve } from "node:path";
import { accessOf } from "@medpunct/files";
import { combineModels, type Model } from "@medpunct/pipeline";
import { checkNoModelIn, saveModel } from "@medpunct/pipeline/node";
import { interpolateModels, readExamples } from "@medpunct/train";
import { type Command, defineCommand, required, usageError } from "../command.js";
import { CRF_FLAGS } from "../crf-flags.js";
import { corpusOptions } from "../inputs.js";
import { languageOf } from "../languages.js";
import { chooseBackend, findModel } from "../load.js";
import { say } from "../terminal.js";

async function tuned(
  name: string,
  models: Model[],
  paths: string[],
  label?: string,
): ReturnType<typeof interpolateModels> {
  const heldOut = await readExamples(paths, { ...corpusOptions({}), label, language: await languageOf(models[1]) });
  return interpolateModels(name, models, heldOut, chooseBackend({}));
}

export const command: Command = defineCommand({
  usage: "medpunct combine MODEL... --out DIR [--vote RULE | --weight N | --tune REPORTS]",
  about:
    "Saves a vote of any number of models, or an interpolation of a personal model and a general one, as one model.",
  flags: {
    out: { value: "DIR", help: "the folder for the combined model" },
    vote: { choices: ["any", "majority", "consensus"], help: "vote by this rule" },
    weight: { value: "N", help: "interpolate with this share for the first model (default 0.6)" },
    tune: {
      value: "REPORTS",
      multiple: true,
      help: "interpolate with the weight and thresholds that score best on these held-out reports",
    },
    label: CRF_FLAGS.label,
  },
  examples: [
    "medpunct combine a b c --vote majority --out panel",
    "medpunct combine my-crf clinical --tune held-out --out mine",
  ],
  async run(names, { vote, weight, tune, label, ...flags }): Promise<void> {
    const out = required(flags.out, "a folder for the model with --out");
    if ([vote, weight, tune].filter((value) => value !== undefined).length > 1)
      throw usageError("Choose one of --vote, --weight and --tune.");
    if (!vote && names.length !== 2)
      throw usageError("An interpolation takes two models, the personal one first. For more, use --vote.");
    await checkNoModelIn(out);
    const models = await Promise.all(names.map((model: string) => findModel({ model })));
    const name = basename(resolve(out));
    const found = tune && (await tuned(name, models, tune, label));
    const share = found?.weight ?? weight ?? 0.6;
    const how = vote ? ({ kind: "vote", rule: vote } as const) : ({ kind: "interpolate", weight: share } as const);
    await saveModel(found?.model ?? (await combineModels(name, how, models)), out, await accessOf(names));
    say(`Saved the model in ${out}${vote ? "" : `, with weight ${share} on the first`}.`);
  },
});
