import type { Manifest, Style } from "@medpunct/model";
import type { ReducerSettings } from "@medpunct/reduce";
import type { NetworkShape } from "@medpunct/tagger";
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
  /** It adds nothing to the vocabulary, the terms or the stock of headings, so it may join a run that is under way, after the other sources. */
  uncounted?: boolean;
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

/** A model that no recipe at hand makes, known by the SHA-256 of its files. */
export interface FinishedModel {
  /** For messages: what it is, and where to get it. */
  name: string;
  files: Manifest["files"];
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
  /** The model that taught phases learn from: its recipe, or a finished one that the run is given. */
  teacher?: string | FinishedModel;
  /** Set by `readRecipe`, and recorded in the manifest. */
  hashes?: Manifest["recipe"];
}

/** Recipes and checkpoints may name this output. Nothing reads it, so it is not trained. */
export const RETIRED_OUTPUT: string = "commands";

/** A recipe as users write it: only the sources are required. */
export type RecipeInput = Partial<Omit<Recipe, "network" | "augment">> & {
  network?: Partial<Recipe["network"]>;
  augment?: Partial<Augmentation>;
};
