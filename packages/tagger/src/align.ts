import { MedpunctError } from "./errors.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";

/** Moves probabilities from one tag list to a wider or reordered one. Tags that the source lacks get 0. */
function widen(rows: Float32Array, from: readonly string[], to: readonly string[]): Float32Array {
  if (from.join() === to.join()) return rows;
  const columns = from.map((tag: string): number => to.indexOf(tag));
  const wide = new Float32Array((rows.length / from.length) * to.length);
  for (let i = 0; i < rows.length; i++) {
    wide[Math.floor(i / from.length) * to.length + columns[i % from.length]] = rows[i];
  }
  return wide;
}

/** The same tagger with the tags of the named outputs in the given order. It refuses a tag not listed there. */
export function alignTags(tagger: Tagger, wanted: Tagger["outputs"]): Tagger {
  if (!tagger.outputs?.marks?.includes("NONE")) {
    throw new MedpunctError("BAD_TAGGER", 'A tagger needs a "marks" output with a NONE tag. Declare it in `outputs`.');
  }
  const outputs: Record<string, readonly string[]> = {};
  for (const [output, tags] of Object.entries(tagger.outputs)) {
    outputs[output] = wanted[output] ?? tags;
    const stray = tags.find((tag: string): boolean => !outputs[output].includes(tag));
    if (stray !== undefined) {
      const known = outputs[output].join(", ");
      throw new MedpunctError("BAD_TAGGER", `The "${output}" tag ${stray} is unknown here. Map it to one of ${known}.`);
    }
  }
  return {
    outputs,
    context: tagger.context,
    window: tagger.window,
    async tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> {
      return (await tagger.tag(sequences)).map((result: Probabilities): Probabilities => {
        const aligned: Probabilities = {};
        for (const output in outputs) {
          if (result[output]) aligned[output] = widen(result[output], tagger.outputs[output], outputs[output]);
        }
        return aligned;
      });
    },
    dispose: async (): Promise<void> => tagger.dispose?.(),
  };
}
