import { MedpunctError, type VoteRule } from "@medpunct/tagger";
import { partsOf } from "./load-tagger.js";
import type { TaggerSpec } from "./manifest.js";
import { createModel, type Model } from "./model.js";

export type Combination = { kind: "vote"; rule: VoteRule } | { kind: "interpolate"; weight: number };

function prefixFiles(spec: TaggerSpec, prefix: string): TaggerSpec {
  if ("members" in spec) return { ...spec, members: spec.members.map((member) => prefixFiles(member, prefix)) };
  return { ...spec, file: prefix + spec.file };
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
  const files = new Map<string, Uint8Array>();
  const members = models.map(({ manifest, files: own }: Model, i: number): TaggerSpec => {
    const tagging = new Set(partsOf(manifest.tagger).map(({ file }): string => file));
    // Other files belong to the language, which looks them up by name.
    for (const [file, bytes] of own) files.set(tagging.has(file) ? `${i + 1}-${file}` : file, bytes);
    return prefixFiles(manifest.tagger, `${i + 1}-`);
  });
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
