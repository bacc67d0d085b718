import { Tokenizer } from "@huggingface/tokenizers";
import { MedpunctError, memoize } from "@medpunct/tagger";

/** A longer word keeps its two ends, so that no word can fill a window. */
export const MOST_SUBWORDS: number = 12;
const LONGEST_WORD = 96;

export interface Subwords {
  /** The ids of a word inside a sentence: at least one, and at most `MOST_SUBWORDS`. */
  of(word: string): readonly number[];
  /** The special ids that open and close every window. */
  opening: readonly number[];
  closing: readonly number[];
  vocabulary(): ReadonlyMap<string, number>;
}

function parseTokenizer(file: Uint8Array): Tokenizer {
  try {
    return new Tokenizer(JSON.parse(new TextDecoder().decode(file)), {});
  } catch {
    throw new MedpunctError("BAD_MODEL", "tokenizer.json is not a tokenizer of Hugging Face's. Download it again.");
  }
}

/** Splits words as a `tokenizer.json` does. */
export function createSubwords(file: Uint8Array): Subwords {
  const tokenizer = parseTokenizer(file);
  const encode = (word: string, special: boolean): number[] =>
    tokenizer.encode(` ${word}`, { add_special_tokens: special }).ids;
  const [bare, wrapped] = [encode("a", false), encode("a", true)];
  const at = wrapped.indexOf(bare[0]);
  const blank = encode("-", false).slice(0, 1);
  return {
    of: memoize((word: string): number[] => {
      const half = LONGEST_WORD / 2;
      const ids = encode(word.length > LONGEST_WORD ? word.slice(0, half) + word.slice(-half) : word, false);
      if (ids.length <= MOST_SUBWORDS) return ids.length > 0 ? ids : blank;
      return [...ids.slice(0, MOST_SUBWORDS / 2), ...ids.slice(-MOST_SUBWORDS / 2)];
    }),
    opening: wrapped.slice(0, at),
    closing: wrapped.slice(at + bare.length),
    vocabulary: (): ReadonlyMap<string, number> => tokenizer.get_vocab(),
  };
}
