import { KNOWN_OUTPUTS, MARKS } from "@medpunct/tagger";
import * as v from "valibot";

const amount = v.pipe(v.number("must be a number"), v.minValue(0, "must be at least 0"));
const share = v.pipe(amount, v.maxValue(1, "must be at most 1"));
const whole = v.pipe(amount, v.integer("must be a whole number"));
const size = v.pipe(whole, v.minValue(1, "must be a whole number above 0"));
const paths = v.array(v.string(), "must be a list of paths");
const digests = v.record(v.string(), v.string());
const flag = v.optional(v.boolean("must be true or false"));
const fields = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema =>
  v.strictObject(entries, ({ expected }): string =>
    expected === "never" ? `is unknown. Use ${Object.keys(entries).join(", ")}` : "is missing, or is not an object",
  );

export const STYLE_SCHEMA: v.GenericSchema = fields({
  thresholds: v.optional(v.record(v.picklist(MARKS), share)),
  breakThreshold: v.optional(share),
});

export const RECIPE_SCHEMA: v.GenericSchema = fields({
  name: v.string(),
  language: v.optional(v.string()),
  seed: v.number(),
  network: fields({
    architecture: v.picklist(["attention-gru", "bilstm"], "must be attention-gru or bilstm"),
    embedding: size,
    hidden: size,
    head: size,
  }),
  encoder: v.optional(fields({ name: v.string(), layers: size, frozen: whole, bfloat16: flag })),
  outputs: v.pipe(
    v.array(v.picklist(Object.keys(KNOWN_OUTPUTS), `must be among ${Object.keys(KNOWN_OUTPUTS).join(", ")}`)),
    v.includes("marks", "must include marks"),
  ),
  drugHeadings: v.optional(v.string()),
  reducer: v.union([v.literal(false), v.object({})], "must be false or the reducer's options"),
  subwords: flag,
  vocabulary: size,
  sources: v.pipe(
    v.record(
      v.string(),
      v.object({
        paths,
        prose: flag,
        looseCase: flag,
        literalCommands: flag,
        generate: v.optional(fields({ rule: v.string(), words: size, among: v.optional(v.string()) })),
        taught: v.optional(size),
        uncounted: flag,
      }),
    ),
    v.minEntries(1, "must each have a list of paths"),
  ),
  lists: v.optional(fields({ given: v.optional(paths), family: v.optional(paths), drugs: v.optional(paths) })),
  dev: paths,
  phases: v.array(
    v.object({
      words: v.pipe(amount, v.gtValue(0, "must be above 0")),
      mix: v.pipe(v.record(v.string(), amount), v.minEntries(1, "must name sources")),
      dropout: v.pipe(amount, v.ltValue(1, "must be below 1")),
      teacher: v.optional(share),
      headings: v.optional(share),
      learningRate: v.optional(amount),
    }),
  ),
  words: amount,
  augment: fields({
    names: share,
    spoken: share,
    errors: share,
    misheard: v.optional(share),
    commands: share,
    drugs: v.optional(share),
  }),
  batch: size,
  length: size,
  learningRate: amount,
  weightDecay: amount,
  wordDropout: share,
  nextWordLoss: amount,
  window: size,
  context: whole,
  style: v.optional(STYLE_SCHEMA),
  precision: v.optional(v.picklist(["float32", "float16", "int8"], "must be float32, float16 or int8")),
  teacher: v.optional(v.union([v.string(), fields({ name: v.string(), files: digests })])),
  hashes: v.optional(digests),
});
