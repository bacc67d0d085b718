import type { Manifest, Style } from "@medpunct/model";
import type { ReducerSettings } from "@medpunct/reduce";
import { KNOWN_OUTPUTS, MARKS, MedpunctError, type NetworkShape } from "@medpunct/tagger";
import * as v from "valibot";
import type { Precision } from "../onnx/graph.js";

export interface Source {
  /** Files or folders of punctuated text. */
  paths: string[];
  /** Prose, not reports: its breaks teach nothing, and its repeated sentences are dropped. */
  prose?: boolean;
  /** Its capitals are too careless to teach anything. */
  looseCase?: boolean;
  /** @deprecated Has no effect: networks do not learn commands. */
  literalCommands?: boolean;
  /** The files are templates, and this many words are made from the named rule, amid sentences of another source. */
  generate?: { rule: string; words: number; among?: string };
  /** How many of its words the teacher labels. A phase with a teacher draws on those alone. */
  taught?: number;
}

export interface Phase {
  words: number;
  /** The share of each source. */
  mix: Record<string, number>;
  dropout: number;
  /** The teacher's share of each target, where it has labelled the word. The rest is the text's own tag. */
  teacher?: number;
  /** The share of stretches from reports whose headings are renamed. */
  headings?: number;
  /** The rate falls to zero before this phase, and starts again with this peak. */
  learningRate?: number;
}

/** The share of stretches that get each change. */
export interface Augmentation {
  names: number;
  spoken: number;
  /** These stretches get a word error rate between 0 and 20%. */
  errors: number;
  /** These stretches are misheard as by Whisper, in between 0 and 15% of their words. */
  misheard?: number;
  /** @deprecated Has no effect: networks do not learn commands. */
  commands: number;
  /** These stretches get other drugs from the recipe's list. */
  drugs?: number;
}

/** Files of names, one a line by falling frequency, and a table of generic drugs with their brands. */
export interface ListFiles {
  given?: string[];
  family?: string[];
  drugs?: string[];
}

/** A pretrained BERT, RoBERTa or DistilBERT to fine-tune. */
export interface Encoder {
  /** Its name on Hugging Face, or a folder. */
  name: string;
  /** How many of its lower layers to keep, and how many of those to leave as they are. */
  layers: number;
  frozen: number;
  /** Multiply in bfloat16 while training, on Linux with a processor that has that type: nearly twice as fast. */
  bfloat16?: boolean;
}

/** Everything that decides what a training run produces. */
export interface Recipe {
  name: string;
  /** The code of its sources' language. Default: English. */
  language?: string;
  seed: number;
  network: Pick<NetworkShape, "architecture" | "embedding" | "hidden" | "head">;
  /** Takes the place of the recurrent layers, so that of `network` only `head` counts. Positions are then subwords. */
  encoder?: Encoder;
  outputs: string[];
  /** For the `role` output: a pattern for the headings under which each drug is a list's item, numbered or not. */
  drugHeadings?: string;
  /** The reducer's options, or false to train without it. */
  reducer: Partial<ReducerSettings> | false;
  /** For a `bilstm`: add embeddings of each word's first and last letters. */
  subwords: boolean;
  /** Most rows in the embedding table. */
  vocabulary: number;
  sources: Record<string, Source>;
  lists?: ListFiles;
  /** Sets of held-out reports. If empty, a twentieth of the first source is held out. */
  dev: string[];
  phases: Phase[];
  /** Above 0, the words to train for in all: the phases are scaled to it. */
  words: number;
  augment: Augmentation;
  /** Stretches in a batch, and positions in a stretch. */
  batch: number;
  length: number;
  learningRate: number;
  weightDecay: number;
  /** The share of words hidden from the network. */
  wordDropout: number;
  /** Weight of the side loss that has the first layer predict the next and previous word. */
  nextWordLoss: number;
  window: number;
  context: number;
  /** Fixes what is otherwise tuned for the best F1 on the dev sets together. */
  style?: Pick<Style, "thresholds" | "breakThreshold">;
  /** Default: `int8` with an encoder, and otherwise `float16`. */
  precision?: Precision;
  /** The recipe of the model that taught phases learn from. */
  teacher?: string;
  /** Set by `readRecipe`, and recorded in the manifest. */
  hashes?: Manifest["recipe"];
}

/** Recipes and checkpoints may name this output. Nothing reads it, so it is not trained. */
export const RETIRED_OUTPUT: string = "commands";

const PAPER: Omit<Recipe, "sources" | "phases"> = {
  name: "custom",
  seed: 1,
  words: 0,
  network: { architecture: "attention-gru", embedding: 128, hidden: 128, head: 16 },
  outputs: ["marks"],
  reducer: {},
  subwords: false,
  vocabulary: 28_000,
  dev: [],
  augment: { names: 0, spoken: 0, errors: 0, commands: 0 },
  batch: 48,
  length: 64,
  learningRate: 0.004,
  weightDecay: 0.05,
  wordDropout: 0,
  nextWordLoss: 0,
  window: 256,
  context: 16,
};

const BILSTM: typeof PAPER = {
  ...PAPER,
  network: { architecture: "bilstm", embedding: 96, hidden: 128, head: 128 },
  outputs: ["marks", "case", "breaks"],
  reducer: false,
  subwords: true,
  wordDropout: 0.05,
  window: 512,
};

const TRANSFORMER: typeof PAPER = {
  ...BILSTM,
  network: { ...BILSTM.network, head: 256 },
  outputs: ["marks", "stops", "case", "breaks"],
  batch: 12,
  length: 128,
  learningRate: 0.00012,
  weightDecay: 0.01,
  wordDropout: 0,
  window: 1024,
};

/** A recipe as users write it: only the sources are required. */
export type RecipeInput = Partial<Omit<Recipe, "network" | "augment">> & {
  network?: Partial<Recipe["network"]>;
  augment?: Partial<Augmentation>;
};

const amount = v.pipe(v.number("must be a number"), v.minValue(0, "must be at least 0"));
const share = v.pipe(amount, v.maxValue(1, "must be at most 1"));
const whole = v.pipe(amount, v.integer("must be a whole number"));
const size = v.pipe(whole, v.minValue(1, "must be a whole number above 0"));
const paths = v.array(v.string(), "must be a list of paths");
const flag = v.optional(v.boolean("must be true or false"));
const fields = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema =>
  v.strictObject(entries, ({ expected }): string =>
    expected === "never" ? `is unknown. Use ${Object.keys(entries).join(", ")}` : "is missing, or is not an object",
  );

export const STYLE_SCHEMA: v.GenericSchema = fields({
  thresholds: v.optional(v.record(v.picklist(MARKS), share)),
  breakThreshold: v.optional(share),
});

const SCHEMA = fields({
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
  teacher: v.optional(v.string()),
  hashes: v.optional(v.record(v.string(), v.string())),
});

const refuse = (problem: string): MedpunctError => new MedpunctError("BAD_OPTION", `In the recipe, ${problem}.`);

/** Fills in the defaults of the chosen architecture, and checks the result. With no phases, the length follows the data. */
export function resolveRecipe(input: RecipeInput): Recipe {
  if (typeof input !== "object" || input === null) throw refuse("the top level must be an object");
  const base = input.encoder ? TRANSFORMER : input.network?.architecture === "bilstm" ? BILSTM : PAPER;
  const recipe: Recipe = {
    ...base,
    sources: {},
    phases: [],
    ...input,
    network: { ...base.network, ...input.network },
    augment: { ...base.augment, ...input.augment },
  };
  const [issue] = v.safeParse(SCHEMA, recipe, { message: "has the wrong type" }).issues ?? [];
  if (issue) throw refuse(`"${v.getDotPath(issue)}" ${issue.message}`);
  const names = Object.keys(recipe.sources);
  if (!recipe.phases.every(({ mix }) => Object.keys(mix).every((name) => names.includes(name))))
    throw refuse("each phase's mix must name sources");
  if (
    !Object.values(recipe.sources).every(
      ({ generate }, i) => names.slice(0, i).includes(generate?.among ?? "") || !generate?.among,
    )
  )
    throw refuse('"among" must name an earlier source');
  return { ...recipe, outputs: recipe.outputs.filter((output: string): boolean => output !== RETIRED_OUTPUT) };
}
