import { MedpunctError, type VoteRule } from "@medpunct/tagger";
import { createModel, type Model } from "./model.js";
import { filesOf, type TaggerSpec } from "./spec.js";

export type Combination = { kind: "vote"; rule: VoteRule } | { kind: "interpolate"; weight: number };

function renamed(spec: TaggerSpec, prefix: string): TaggerSpec {
  if (!("members" in spec))
    return {
      ...spec,
      file: prefix + spec.file,
      ...(spec.kind === "transformer" && { tokenizer: prefix + spec.tokenizer }),
    };
  const crfs = spec.kind === "stack" && {
    crfs: Object.fromEntries(Object.entries(spec.crfs).map(([output, file]) => [output, prefix + file])),
  };
  return { ...spec, ...crfs, members: spec.members.map((member: TaggerSpec) => renamed(member, prefix)) };
}

/** A model's tagger and files, ready to be a member of another. Files that its language looks up by name keep theirs. */
export function prefixFiles(
  { manifest, files }: Model,
  prefix: string,
): { tagger: TaggerSpec; files: Map<string, Uint8Array> } {
  const tagging = new Set(filesOf(manifest.tagger));
  return {
    tagger: renamed(manifest.tagger, prefix),
    files: new Map([...files].map(([file, bytes]) => [tagging.has(file) ? prefix + file : file, bytes])),
  };
}

/** One self-contained model that votes or interpolates. An interpolation takes the personal model, then the general one. */
export function combineModels(name: string, combination: Combination, models: readonly Model[]): Promise<Model> {
  const isVote = combination.kind === "vote";
  if (isVote ? models.length === 0 : models.length !== 2 || !(combination.weight >= 0 && combination.weight <= 1)) {
    throw new MedpunctError(
      "BAD_OPTION",
      "A vote needs one model or more. An interpolation needs two, and a weight between 0 and 1.",
    );
  }
  const { language } = models[0].manifest;
  if (models.some(({ manifest }: Model): boolean => manifest.language !== language)) {
    throw new MedpunctError("BAD_OPTION", "These models are for different languages. Combine models of one language.");
  }
  const parts = models.map((model: Model, i: number) => prefixFiles(model, `${i + 1}-`));
  const [members, files] = [parts.map(({ tagger }) => tagger), new Map(parts.flatMap((part) => [...part.files]))];
  // A threshold was tuned on one model's probabilities, and does not carry over.
  const { thresholds: _, ...style } = Object.assign(
    {},
    ...models.map(({ manifest }: Model) => manifest.style).reverse(),
  );
  const how = isVote
    ? `A ${combination.rule} vote of`
    : `An interpolation, with weight ${combination.weight} on the first, of`;
  const cards = models.map(({ card }: Model): string => card.replace(/^#/gm, "##"));
  const card = [
    `# ${name}\n\n${how} the models below. Their scores are their own, and their licences apply.\n`,
    ...cards,
  ].join("\n");
  return createModel({ name, language, tagger: { ...combination, members }, style }, files, card);
}
