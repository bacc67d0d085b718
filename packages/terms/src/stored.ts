import { MedpunctError } from "@medpunct/tagger";
import type { WordFilter } from "./word-filter.js";

const VERSION = 1;

/** `plain`: everyday English. `proper`: a place, a person or an abbreviation, which nothing is mended to. */
export const KINDS = ["plain", "clinical", "drug", "proper"] as const;
export type Kind = (typeof KINDS)[number];

/** Words, and how likely they are alone and in pairs. A word's id is its place in `forms`. */
export interface WordTables {
  /** Each word as it is written inside a sentence. */
  forms: string[];
  /** Places in `KINDS`. */
  kinds: Uint8Array;
  /** Minus the logarithm of each word's probability, in units of `WORD_STEP`. */
  rarities: Uint8Array;
  /** The same of the share of a word's successors that no listed pair accounts for. */
  backOffs: Uint8Array;
  /** The pairs that open with word `id` lie from `pairStarts[id]` to the next word's start. */
  pairStarts: Int32Array;
  /** Each pair's second word, rising, times `PAIR_LEVELS`, plus its rarity after the first in units of `PAIR_STEP`. */
  pairs: Int32Array;
  /** British spellings of words that `forms` has in American. */
  british: string[];
  /** Real words too rare to be mended to. */
  rare: WordFilter;
  names: WordFilter;
}

export const WORD_STEP: number = 0.125;
export const PAIR_STEP: number = 0.75;
export const PAIR_LEVELS: number = 16;

/** All that mending needs. */
export interface TermsModel {
  tables: WordTables;
  /** See `SoundCosts`. */
  soundCosts: number[];
  /** For each sort of span, the weight of each feature by its name. */
  weights: Record<"unknown" | "real", Record<string, number>>;
}

/** A model as JSON. Bytes are in base 64, and each word starts with a digit: the letters that it shares with the last. */
export interface StoredTerms extends Omit<TermsModel, "tables"> {
  version: number;
  tables: Record<keyof WordTables, string>;
}

const toBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function packWords(words: readonly string[]): string {
  const packed = words.map((word: string, i: number): string => {
    let shared = 0;
    while (shared < 9 && shared < word.length && word[shared] === words[i - 1]?.[shared]) shared++;
    return shared + word.slice(shared);
  });
  return packed.join(" ");
}

function unpackWords(text: string): string[] {
  let last = "";
  return (text ? text.split(" ") : []).map((packed: string): string => {
    last = last.slice(0, Number(packed[0])) + packed.slice(1);
    return last;
  });
}

/** Rising runs of numbers as their steps, seven bits a byte. A run begins at each of `starts`. */
function packRuns(values: Int32Array, starts: ArrayLike<number>): string {
  const bytes: number[] = [];
  for (let run = 0; run + 1 < starts.length; run++) {
    for (let i = starts[run]; i < starts[run + 1]; i++) {
      let step = values[i] - (i > starts[run] ? values[i - 1] : 0);
      for (; step > 127; step >>= 7) bytes.push(128 | (step & 127));
      bytes.push(step);
    }
  }
  return toBase64(Uint8Array.from(bytes));
}

function unpackRuns(text: string, starts: ArrayLike<number>): Int32Array {
  const bytes = fromBase64(text);
  const values = new Int32Array(starts[starts.length - 1]);
  for (let run = 0, at = 0; run + 1 < starts.length; run++) {
    for (let i = starts[run], value = 0; i < starts[run + 1]; i++) {
      for (let shift = 0, byte = 128; byte > 127; shift += 7) {
        byte = bytes[at++];
        value += (byte & 127) << shift;
      }
      values[i] = value;
    }
  }
  return values;
}

export function storeTerms({ tables, soundCosts, weights }: TermsModel): StoredTerms {
  const packed: StoredTerms["tables"] = {
    forms: packWords(tables.forms),
    british: packWords(tables.british),
    kinds: toBase64(tables.kinds),
    rarities: toBase64(tables.rarities),
    backOffs: toBase64(tables.backOffs),
    pairStarts: packRuns(tables.pairStarts, [0, tables.pairStarts.length]),
    pairs: packRuns(tables.pairs, tables.pairStarts),
    rare: toBase64(tables.rare),
    names: toBase64(tables.names),
  };
  return { version: VERSION, weights, soundCosts, tables: packed };
}

export function openTerms({ version, tables: packed, soundCosts, weights }: StoredTerms): TermsModel {
  if (version > VERSION)
    throw new MedpunctError("NEWER_FORMAT", "A newer medpunct made this lexicon. Upgrade @medpunct/terms.");
  if (version !== VERSION || !packed)
    throw new MedpunctError("BAD_INPUT", "This is not a lexicon. Give the JSON that `medpunct train` saved.");
  const forms = unpackWords(packed.forms);
  const pairStarts = unpackRuns(packed.pairStarts, [0, forms.length + 1]);
  const tables: WordTables = {
    forms,
    british: unpackWords(packed.british),
    kinds: fromBase64(packed.kinds),
    rarities: fromBase64(packed.rarities),
    backOffs: fromBase64(packed.backOffs),
    pairStarts,
    pairs: unpackRuns(packed.pairs, pairStarts),
    rare: fromBase64(packed.rare),
    names: fromBase64(packed.names),
  };
  return { tables, soundCosts, weights };
}
