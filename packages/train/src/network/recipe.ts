import type { ReducerSettings } from "@medpunct/reduce";
import { MedpunctError, type NetworkShape, OUTPUTS } from "@medpunct/tagger";

export interface Source {
  /** Files or folders of punctuated text. */
  paths: string[];
  /** Prose, not reports: its breaks teach nothing, and its repeated sentences are dropped. */
  prose?: boolean;
  /** Drawn in another way: around literal uses of command words, with commands spoken. */
  literalCommands?: boolean;
}

export interface Phase {
  words: number;
  /** The share of each source. */
  mix: Record<string, number>;
  dropout: number;
}

/** The share of stretches that get each change. */
export interface Augmentation {
  names: number;
  spoken: number;
  /** These stretches get a word error rate between 0 and 20%. */
  errors: number;
  commands: number;
}

/** Everything that decides what a training run produces. */
export interface Recipe {
  name: string;
  seed: number;
  network: Pick<NetworkShape, "architecture" | "embedding" | "hidden" | "head">;
  outputs: string[];
  /** The reducer's options, or false to train without it. */
  reducer: Partial<ReducerSettings> | false;
  /** For a `bilstm`: add embeddings of each word's first and last letters. */
  subwords: boolean;
  /** Most rows in the embedding table. */
  vocabulary: number;
  sources: Record<string, Source>;
  /** Held-out reports for scores and calibration. If empty, a twentieth of the first source is held out. */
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
}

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

/** A recipe as users write it: only the sources are required. */
export type RecipeInput = Partial<Omit<Recipe, "network" | "augment">> & {
  network?: Partial<Recipe["network"]>;
  augment?: Partial<Augmentation>;
};

function check(holds: unknown, problem: string): void {
  if (!holds) throw new MedpunctError("BAD_OPTION", `In the recipe, ${problem}.`);
}

/** Fills in the defaults of the chosen architecture, and checks the result. With no phases, the length follows the data. */
export function resolveRecipe(input: RecipeInput): Recipe {
  check(typeof input === "object" && input !== null, "the top level must be an object");
  const base = input.network?.architecture === "bilstm" ? BILSTM : PAPER;
  const defaults: Recipe = { ...base, sources: {}, phases: [] };
  for (const [key, value] of Object.entries(input)) {
    check(key in defaults, `"${key}" is unknown. Use ${Object.keys(defaults).join(", ")}`);
    const type = typeof defaults[key as keyof Recipe];
    check(key === "reducer" || typeof value === type, `"${key}" must be of type ${type}`);
  }
  const network = { ...base.network, ...input.network };
  const recipe: Recipe = { ...defaults, ...input, network, augment: { ...base.augment, ...input.augment } };
  check(network.architecture === base.network.architecture, "the architecture must be attention-gru or bilstm");
  const { batch, length, vocabulary, sources, outputs } = recipe;
  const sizes = { batch, length, vocabulary, embedding: network.embedding, hidden: network.hidden, head: network.head };
  for (const [name, size] of Object.entries(sizes))
    check(Number.isInteger(size) && size > 0, `${name} must be a whole number above 0`);
  check(
    outputs.includes("marks") && outputs.every((output) => output in OUTPUTS),
    `outputs must be marks and any of case, breaks and commands`,
  );
  check(
    Object.keys(sources).length > 0 && Object.values(sources).every((source) => Array.isArray(source?.paths)),
    "sources must each have a list of paths",
  );
  for (const { words, mix, dropout } of recipe.phases) {
    check(words > 0 && dropout >= 0 && dropout < 1, "each phase needs a number of words and a dropout below 1");
    check(
      mix && Object.keys(mix).length > 0 && Object.keys(mix).every((name) => name in sources),
      "each phase's mix must name sources",
    );
  }
  return recipe;
}
