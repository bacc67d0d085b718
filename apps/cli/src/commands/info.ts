import { createRequire } from "node:module";
import { dumpCrf, loadCrf } from "@medpunct/crf";
import { filesOf, loadTagger, type TaggerSpec } from "@medpunct/model";
import { type Command, defineCommand, usageError } from "../command.js";
import { chooseBackend, findModel, MODEL_FLAGS } from "../load.js";
import { print, printJson } from "../terminal.js";

function describe(spec: TaggerSpec): string {
  if (spec.kind === "network") return `${spec.shape.architecture} network`;
  if (spec.kind === "transformer") return "transformer";
  if (spec.kind === "crf") return `CRF (${spec.groups.join(", ")})`;
  if (spec.kind === "stack")
    return `personal CRFs (${Object.keys(spec.crfs).join(", ")}) on ${describe(spec.members[0])}`;
  return `${spec.kind === "vote" ? `${spec.rule} vote` : `interpolation at ${spec.weight}`} of [${spec.members.map(describe).join("; ")}]`;
}

export const command: Command = defineCommand({
  usage: "medpunct info [NAME|DIR] [options]",
  about: "Shows the model and the runtime that would be used, and why.",
  flags: {
    ...MODEL_FLAGS,
    to: { choices: ["text", "json"], help: "the output's format" },
    card: { help: "print the model's card: sources, licences, scores and limits" },
    strongest: { value: "N", help: "print each CRF's N strongest features for each mark" },
  },
  examples: ["medpunct info", "medpunct info paper --card", "medpunct info my-clinic --strongest 10"],
  async run(paths, flags): Promise<void> {
    const model = await findModel({ ...flags, model: paths[0] ?? flags.model });
    const { name, language, version, tagger: spec } = model.manifest;
    if (flags.card) return print(model.card);
    if (flags.strongest !== undefined) {
      const crfs = [...model.files.keys()].filter(
        (file: string): boolean => filesOf(spec).includes(file) && file.endsWith(".crf"),
      );
      if (crfs.length === 0) throw usageError("This model holds no CRF. Leave out --strongest.");
      return print(
        crfs
          .map((file: string) => `${file}: ${dumpCrf(loadCrf(model.files.get(file) as Uint8Array), flags.strongest)}`)
          .join("\n"),
      );
    }
    let inUse = { runtime: "none", why: "a CRF needs no runtime" };
    const backend = chooseBackend(flags, (runtime: string, why?: string): void => {
      inUse = {
        runtime,
        why:
          why ??
          (flags.backend === "tfjs" ? "native TensorFlow is set up" : "it is the fastest runtime, and it loads here"),
      };
    });
    const tagger = await loadTagger(model, backend);
    const facts = {
      medpunct: createRequire(import.meta.url)("../../package.json").version,
      node: `${process.version} on ${process.platform} ${process.arch}`,
      model: name,
      language,
      format: version,
      size: `${([...model.files.values()].reduce((sum, { length }): number => sum + length, 0) / 1e6).toFixed(1)} MB of weights`,
      tagger: describe(spec),
      outputs: Object.keys(tagger.outputs).join(", "),
      ...inUse,
    };
    await (flags.to === "json"
      ? printJson(facts)
      : print(
          Object.entries(facts)
            .map(([key, value]) => `${key.padEnd(10)}${value}\n`)
            .join(""),
        ));
  },
});
