import { isUnit, normalizeWord, numberValue, type Word } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import { CONTEXT } from "./context.js";
import { CLASSES, LINKS } from "./grammars/classes.js";
import { isDrug } from "./tables/drugs.js";
import { MEASURES } from "./tables/measures.js";

export const WINDOW: number = 2 * CONTEXT + 1;
export const OUTPUTS: number = CLASSES.length + LINKS.length;
/** What may follow a word in the input. Nothing comes first. */
export const TRAILS: readonly Word["mark"][] = ["NONE", "COMMA", "PERIOD", "COLON"];

/**
 * One hidden layer over a window. Each word is the sum of its features' `embeddings`, which goes
 * through `projection` for its place. The marks in the window, and the pairs that the middle word
 * makes with its neighbours, add rows of their own.
 */
export type Weights = Record<"embeddings" | "projection" | "trails" | "pairs" | "output", Float32Array>;

export interface Network {
  width: number;
  hidden: number;
  features: readonly string[];
  /** Two words that were seen hyphenated, or as a command. */
  pairs: readonly string[];
  weights: Weights;
}

/** A network as JSON, with each matrix as a scale and base64 int8. */
export interface StoredNetwork extends Omit<Network, "weights" | "features" | "pairs"> {
  format: "medpunct-spoken";
  version: number;
  tags: readonly string[];
  features: string;
  pairs: string;
  weights: Record<keyof Weights, [number, string]>;
}

/** A spoken word's own form comes first. The empty word stands beyond the ends of the text. */
export function featuresOf(word: string): string[] {
  const value = numberValue(word);
  const kind =
    value === undefined
      ? isUnit(word)
        ? "unit"
        : /\d/.test(word)
          ? "digits"
          : Math.min(word.length, 5)
      : value < 10
        ? "digit"
        : value < 20
          ? "teen"
          : value < 100
            ? "tens"
            : "scale";
  const form = /\d/.test(word) ? normalizeWord(word).join("") : word;
  return [
    `=${form}`,
    `#${kind}`,
    ...(isDrug(word) ? ["#drug"] : MEASURES.has(word) ? ["#measure"] : []),
    ...(form.length > 4 ? [`-${form.slice(-2)}`, `-${form.slice(-4)}`, `${form.slice(0, 4)}-`] : []),
  ];
}

const mapWeights = <From, To>(
  weights: Record<keyof Weights, From>,
  change: (matrix: From) => To,
): Record<keyof Weights, To> =>
  Object.fromEntries(Object.entries(weights).map(([name, matrix]) => [name, change(matrix)])) as Record<
    keyof Weights,
    To
  >;

export function storeNetwork({ weights, features, pairs, ...sizes }: Network): StoredNetwork {
  const quantize = (matrix: Float32Array): [number, string] => {
    const scale = matrix.reduce((most: number, value: number): number => Math.max(most, Math.abs(value)), 1e-9) / 127;
    return [
      scale,
      btoa(Array.from(matrix, (value: number) => String.fromCharCode(Math.round(value / scale) + 128)).join("")),
    ];
  };
  return {
    format: "medpunct-spoken",
    version: 1,
    tags: [...CLASSES, ...LINKS],
    ...sizes,
    features: features.join("\n"),
    pairs: pairs.join("\n"),
    weights: mapWeights(weights, quantize),
  };
}

export function openNetwork({ version, tags, width, hidden, features, pairs, weights }: StoredNetwork): Network {
  if (version !== 1 || tags.join() !== [...CLASSES, ...LINKS].join()) {
    throw new MedpunctError(
      "BAD_MODEL",
      "This tagger was made for another version of @medpunct/spoken. Train it again.",
    );
  }
  const expand = ([scale, base64]: [number, string]): Float32Array => {
    const bytes = atob(base64);
    const matrix = new Float32Array(bytes.length);
    for (let i = 0; i < bytes.length; i++) matrix[i] = (bytes.charCodeAt(i) - 128) * scale;
    return matrix;
  };
  return {
    width,
    hidden,
    features: features.split("\n"),
    pairs: pairs.split("\n"),
    weights: mapWeights(weights, expand),
  };
}
