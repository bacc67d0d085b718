import type { NetworkTaggerSettings, StoredNetwork } from "@medpunct/model";
import type { Values } from "./builder.js";
import { storeNetwork } from "./export.js";
import type { Precision } from "./graph.js";

/** Rows of the embedding table that the vocabulary does not name. */
const RESERVED_ROWS = 2;

/** A network's ONNX file, and what its manifest says of it. Its vocabulary is sorted, so that opening it needs no index. */
export function storeTagger(
  { shape, vocabulary }: NetworkTaggerSettings,
  values: Values,
  precision?: Precision,
): { stored: StoredNetwork & { vocabulary: string[] }; onnx: Uint8Array } {
  const order = [...vocabulary.keys()].sort((a: number, b: number): number => (vocabulary[a] < vocabulary[b] ? -1 : 1));
  const startOf = (word: number): number => (RESERVED_ROWS + word) * shape.embedding;
  const embedding = values.embedding.slice();
  for (const [to, from] of order.entries())
    embedding.set(values.embedding.subarray(startOf(from), startOf(from + 1)), startOf(to));
  const { stored, onnx } = storeNetwork(shape, { ...values, embedding }, precision);
  return { stored: { ...stored, vocabulary: order.map((word: number): string => vocabulary[word]) }, onnx };
}
