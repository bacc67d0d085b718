import * as v from "valibot";
import { FEATURE_GROUPS } from "./taggers/crf-features.js";
import { unnamedTags } from "./unstated.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Word lists run to tens of thousands, and `v.array` would slow every start by copying them. */
const words = v.custom<string[]>((list) => Array.isArray(list) && list.every((word) => typeof word === "string"));
const packable = v.union([v.string(), words]);
const numbers = v.optional(v.record(v.string(), v.pipe(v.number(), v.finite())));
const part = { file: v.string(), window: count, context: count, temperatures: numbers };

const lists = ["titles", "shortened", "notShortened", "leadsOn", "dosingTerms", "elisions", "endings", "units"];
const orthography = v.optional(v.object({ ...v.entriesFromList(lists, words), numbers: v.unwrap(numbers) }));

const network = v.pipe(
  v.object({
    ...part,
    kind: v.literal("network"),
    vocabulary: packable,
    tags: v.optional(v.record(v.string(), words)),
    encoder: v.object({ layout: v.picklist(["pieces", "features"]), orthography }),
    weights: v.array(v.object({ offset: count, shape: v.array(count) })),
    quantized: v.optional(
      v.array(v.object({ offset: count, scalesOffset: count, axes: v.array(v.strictTuple([count, count, count])) })),
    ),
    shape: v.object({
      architecture: v.picklist(["attention-gru", "bilstm"]),
      vocabulary: count,
      slots: count,
      embedding: count,
      hidden: count,
      head: count,
      outputs: v.record(v.string(), count),
    }),
  }),
  v.check(({ shape: { outputs }, tags = unnamedTags(outputs) }) =>
    Object.entries(outputs).every(([output, size]) => tags[output]?.length === size),
  ),
);

const tagger: v.GenericSchema = v.variant("kind", [
  network,
  v.object({ kind: v.literal("crf"), file: v.string(), groups: v.array(v.picklist(FEATURE_GROUPS)), orthography }),
  v.object({
    ...part,
    kind: v.literal("transformer"),
    tokenizer: v.string(),
    positions: count,
    subword: v.picklist(["first", "last"]),
    heads: v.record(v.string(), v.array(v.record(v.string(), v.string()))),
  }),
  v.object({
    kind: v.literal("stack"),
    weight: v.number(),
    breakOdds: v.number(),
    groups: v.array(v.picklist(FEATURE_GROUPS)),
    orthography,
    crfs: v.record(v.picklist(["marks", "breaks"]), v.string()),
    members: v.pipe(v.array(v.lazy(() => tagger)), v.length(1)),
  }),
  v.object({ kind: v.literal("vote"), members: v.pipe(v.array(v.lazy(() => tagger)), v.minLength(1)) }),
  v.object({
    kind: v.literal("interpolate"),
    weight: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    members: v.pipe(v.array(v.lazy(() => tagger)), v.length(2)),
  }),
]);

export const MANIFEST_SCHEMA: v.GenericSchema = v.object({
  version: v.pipe(count, v.minValue(1)),
  normalizer: v.pipe(count, v.minValue(1)),
  name: v.string(),
  language: v.string(),
  // A file name is never a path, so a manifest cannot reach outside its folder.
  files: v.record(v.pipe(v.string(), v.regex(/^\w[\w.-]*$/)), v.string()),
  tagger,
  style: v.object({
    thresholds: numbers,
    breakThreshold: v.optional(v.number()),
    terms: v.optional(packable),
    plainWords: v.optional(packable),
    headings: v.optional(words),
  }),
});
