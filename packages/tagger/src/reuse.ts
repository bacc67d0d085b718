import { joinRows } from "./probabilities.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";

/** A piece ends after about one pair of words in this many. */
const RARITY = 160;

const hashOf = (text: string): number =>
  [...text].reduce((hash: number, char: string): number => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 7) >>> 8;

/** Where to cut a text so that the cuts stay put when words are added elsewhere: by its words, and not by counting. */
function cutsOf(tokens: readonly Token[], longest: number): number[] {
  const cuts = [0];
  for (let i = 1; i < tokens.length; i++) {
    const size = i - cuts[cuts.length - 1];
    if (size >= longest || (size >= longest / 8 && hashOf(tokens[i - 1].text + tokens[i].text) % RARITY === 0))
      cuts.push(i);
  }
  return [...cuts, tokens.length];
}

/**
 * The same tagger for a text that is being edited. It remembers the pieces of the last text, and tags
 * only those that changed. A text that fits one window gives the same result as without it.
 */
export function reusing(tagger: Tagger): Tagger {
  const { context, window = 256, outputs } = tagger;
  let known = new Map<string, Probabilities>();

  async function tagOne(tokens: readonly Token[]): Promise<Probabilities> {
    const cuts = tokens.length <= window ? [0, tokens.length] : cutsOf(tokens, window - 2 * context);
    const pieces = cuts.slice(1).map((end: number, i: number) => {
      const from = Math.max(0, cuts[i] - context);
      const words = tokens.slice(from, end + context);
      return { words, key: JSON.stringify(words), start: cuts[i] - from, end: end - from };
    });
    const results = new Map<string, Probabilities>();
    for (const { words, key } of pieces)
      results.set(key, results.get(key) ?? known.get(key) ?? (await tagger.tag([words]))[0]);
    known = results;
    const rowsOf = (output: string, width: number): Float32Array =>
      joinRows(
        pieces.map(({ key, start, end }) =>
          (results.get(key) as Probabilities)[output].subarray(start * width, end * width),
        ),
      );
    return Object.fromEntries(Object.entries(outputs).map(([output, tags]) => [output, rowsOf(output, tags.length)]));
  }

  return {
    outputs,
    context,
    window: 2 ** 30,
    tag: (sequences) => Promise.all(sequences.map(tagOne)),
    dispose: async () => tagger.dispose?.(),
  };
}
