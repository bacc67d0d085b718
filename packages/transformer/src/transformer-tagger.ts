import {
  type GraphSession,
  joinRows,
  KNOWN_OUTPUTS,
  type Probabilities,
  softmaxRows,
  type Tagger,
  type Token,
  type TypedTensor,
} from "@medpunct/tagger";
import type { Subwords } from "./subwords.js";
import { planWindows } from "./windows.js";

/** The tag that one of a graph's labels gives each output that it speaks of: `{ marks: "COMMA", case: "LOWER" }`. */
export type Label = Readonly<Record<string, string>>;

export interface TransformerSettings {
  /** For each output of the graph, its labels in order. */
  heads: Readonly<Record<string, readonly Label[]>>;
  /** The most subwords in one run, special ones included. */
  positions: number;
  /** Which of a word's subwords carries its label. */
  subword: "first" | "last";
  /** In words, as for any tagger. A sequence too long for one run is split by its subwords. */
  window: number;
  context: number;
  /** Scores of each head are divided by this, which calibrates the probabilities. Default 1. */
  temperatures?: Readonly<Record<string, number>>;
}

/** One output's probabilities from its head's: the labels' shares, among those labels that speak of it. */
function readOutput(rows: Float32Array, labels: readonly Label[], output: string): Float32Array {
  const tags = KNOWN_OUTPUTS[output];
  const targets = labels.map((label: Label): number => tags.indexOf(label[output]));
  const result = new Float32Array((rows.length / labels.length) * tags.length);
  for (let from = 0, to = 0; from < rows.length; from += labels.length, to += tags.length) {
    const total = targets.reduce((sum, target, i): number => (target < 0 ? sum : sum + rows[from + i]), 0);
    if (total === 0) result[to] = 1;
    else for (const [i, target] of targets.entries()) if (target >= 0) result[to + target] += rows[from + i] / total;
  }
  return result;
}

function feedsFor(session: GraphSession, ids: readonly number[]): Record<string, TypedTensor> {
  const values = (name: string): readonly number[] =>
    name === "input_ids" ? ids : ids.map((): number => Number(name === "attention_mask"));
  return Object.fromEntries(
    Object.entries(session.inputs).map(([name, type]) => [
      name,
      {
        data: type === "int64" ? BigInt64Array.from(values(name), BigInt) : Int32Array.from(values(name)),
        shape: [1, ids.length],
      },
    ]),
  );
}

/** A tagger on a subword network. Each run holds one window, so int8's scales never depend on other text. */
export function createTransformerTagger(
  { heads, positions, subword, window, context, temperatures }: TransformerSettings,
  subwords: Subwords,
  session: GraphSession,
): Tagger {
  const headOf = new Map<string, string>();
  for (const [head, labels] of Object.entries(heads)) {
    for (const output of labels.flatMap(Object.keys)) if (output in KNOWN_OUTPUTS) headOf.set(output, head);
  }

  async function tagOne(tokens: readonly Token[]): Promise<Probabilities> {
    const words = tokens.map(({ text }: Token): readonly number[] => subwords.of(text));
    const sizes = words.map(({ length }): number => length);
    const room = positions - subwords.opening.length - subwords.closing.length;
    const parts = Object.fromEntries(Object.keys(heads).map((head): [string, Float32Array[]] => [head, []]));
    for (const { from, start, end, to } of planWindows(sizes, room)) {
      const ids = [...subwords.opening];
      const read: number[] = [];
      for (let i = from; i < to; i++) {
        if (i >= start && i < end) read.push(ids.length + (subword === "last" ? sizes[i] - 1 : 0));
        ids.push(...words[i]);
      }
      const scores = await session.run(feedsFor(session, [...ids, ...subwords.closing]));
      for (const [head, { length }] of Object.entries(heads))
        parts[head].push(softmaxRows(scores[head].data, read, length, temperatures?.[head]));
    }
    return Object.fromEntries(
      [...headOf].map(([output, head]) => [output, readOutput(joinRows(parts[head]), heads[head], output)]),
    );
  }

  return {
    outputs: Object.fromEntries([...headOf.keys()].map((output: string) => [output, KNOWN_OUTPUTS[output]])),
    context,
    window,
    async tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> {
      const results: Probabilities[] = [];
      for (const tokens of sequences) results.push(await tagOne(tokens));
      return results;
    },
    dispose: (): Promise<void> => session.dispose(),
  };
}
