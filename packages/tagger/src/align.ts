import { MedpunctError } from "./errors.js";
import { type FineMark, MARK_TABLE, STOPS } from "./marks.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";

/** Sums each row's columns into `width` others: column `i` goes to `targets[i]`, or nowhere if that is negative. */
function regroup(rows: Float32Array, targets: readonly number[], width: number): Float32Array {
  if (targets.length === width && targets.every((target: number, i: number): boolean => target === i)) return rows;
  const grouped = new Float32Array((rows.length / targets.length) * width);
  for (let from = 0, to = 0; from < rows.length; from += targets.length, to += width) {
    for (let i = 0; i < targets.length; i++) if (targets[i] >= 0) grouped[to + targets[i]] += rows[from + i];
  }
  return grouped;
}

/** Scales each row to a sum of 1. A row of zeros becomes its first tag. */
function normalized(rows: Float32Array, width: number): Float32Array {
  for (let at = 0; at < rows.length; at += width) {
    let total = 0;
    for (let tag = 0; tag < width; tag++) total += rows[at + tag];
    for (let tag = 0; tag < width; tag++) rows[at + tag] = total > 0 ? rows[at + tag] / total : Number(tag === 0);
  }
  return rows;
}

/**
 * The same tagger with the tags of the named outputs in the given order. It refuses a tag not listed
 * there, except that a finer mark such as `QUESTION` counts towards `PERIOD`, and gives a `stops` output.
 */
export function alignTags(tagger: Tagger, wanted: Tagger["outputs"]): Tagger {
  if (!tagger.outputs?.marks?.includes("NONE")) {
    throw new MedpunctError("BAD_TAGGER", 'A tagger needs a "marks" output with a NONE tag. Declare it in `outputs`.');
  }
  const outputs: Record<string, readonly string[]> = {};
  const readers: Record<string, (result: Probabilities) => Float32Array | undefined> = {};
  for (const [output, tags] of Object.entries(tagger.outputs)) {
    const known = wanted[output] ?? tags;
    const targets = tags.map((tag: string): number => {
      const at = known.indexOf(output === "marks" && !known.includes(tag) ? MARK_TABLE[tag as FineMark]?.mark : tag);
      if (at >= 0) return at;
      const message = `The "${output}" tag ${tag} is unknown here. Map it to one of ${known.join(", ")}.`;
      throw new MedpunctError("BAD_TAGGER", message);
    });
    outputs[output] = known;
    readers[output] = (result) => result[output] && regroup(result[output], targets, known.length);
  }
  if (!outputs.stops && tagger.outputs.marks.some((tag: string): boolean => !outputs.marks.includes(tag))) {
    const targets = tagger.outputs.marks.map((tag: string): number => STOPS.indexOf(tag as FineMark));
    outputs.stops = STOPS;
    readers.stops = ({ marks }) => marks && normalized(regroup(marks, targets, STOPS.length), STOPS.length);
  }
  return {
    outputs,
    context: tagger.context,
    window: tagger.window,
    overlaps: tagger.overlaps,
    async tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> {
      return (await tagger.tag(sequences)).map((result: Probabilities): Probabilities => {
        const aligned: Probabilities = {};
        for (const output in outputs) {
          const rows = readers[output](result);
          if (rows) aligned[output] = rows;
        }
        return aligned;
      });
    },
    dispose: async (): Promise<void> => tagger.dispose?.(),
  };
}
