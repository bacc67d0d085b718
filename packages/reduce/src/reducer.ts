import { affixMatcher, isAlphabetic } from "./affixes.js";
import { type Corpus, countWords } from "./counts.js";
import { checkWord, checkWords, reducerError } from "./errors.js";
import { isWordList, type ReducerSettings, resolveSettings, warnOfUnknownSettings } from "./settings.js";

const FORMAT = "medpunct-reducer";
const VERSION = 1;

/** A reducer as it is saved. */
export interface ReducerData extends ReducerSettings {
  format: typeof FORMAT;
  version: number;
  /** The words that were frequent enough to stand for themselves. */
  kept: string[];
}

export interface Reducer {
  readonly settings: Readonly<ReducerSettings>;
  /** One lower-case word as itself, as one class, or as a prefix class and a suffix class. */
  reduce(word: string): string[];
  /** Reduces running text. `lastPiece[i]` is the index of the piece that carries word `i`'s tag. */
  reduceAll(words: Iterable<string>): { pieces: string[]; lastPiece: number[] };
  /** Save with `JSON.stringify(reducer)` and open with `loadReducer`. */
  toJSON(): ReducerData;
}

function affixClasses(settings: ReducerSettings): (word: string) => string[] | undefined {
  const prefixOf = affixMatcher(settings.prefixes, "prefix", settings.minStem);
  const suffixOf = affixMatcher(settings.suffixes, "suffix", settings.minStem);
  return (word: string): string[] | undefined => {
    if (!isAlphabetic(word)) return undefined;
    const prefix = prefixOf(word);
    const suffix = suffixOf(word);
    if (prefix && suffix) return [`${prefix}AA+`, `+AA${suffix}`];
    if (prefix) return [`${prefix}AAAA`];
    return suffix ? [`AAAA${suffix}`] : undefined;
  };
}

function assemble(settings: ReducerSettings, kept: ReadonlySet<string>): Reducer {
  const classesOf = affixClasses(settings);
  const step = settings.lengthStep;
  function reduce(word: string): string[] {
    if (kept.has(checkWord(word))) return [word];
    return classesOf(word) ?? [isAlphabetic(word) ? `AAAA_${(Math.floor(word.length / step) + 1) * step}` : "RARE"];
  }
  return {
    settings,
    reduce,
    reduceAll(words: Iterable<string>): { pieces: string[]; lastPiece: number[] } {
      const pieces: string[] = [];
      const lastPiece: number[] = [];
      for (const word of checkWords(words)) lastPiece.push(pieces.push(...reduce(word)) - 1);
      return { pieces, lastPiece };
    },
    toJSON: (): ReducerData => ({ format: FORMAT, version: VERSION, ...settings, kept: [...kept].sort() }),
  };
}

/** A reducer that has seen no text, so every word counts as unseen. */
export function createReducer(options: Partial<ReducerSettings> = {}): Reducer {
  warnOfUnknownSettings(options);
  return assemble(resolveSettings(options), new Set());
}

/** A reducer that keeps the words that are frequent in a corpus. */
export function fitReducer(corpus: Corpus, options: Partial<ReducerSettings> = {}): Reducer {
  warnOfUnknownSettings(options);
  const settings = resolveSettings(options);
  const classesOf = affixClasses(settings);
  const kept = new Set<string>();
  for (const [word, count] of countWords(corpus)) {
    if (count > settings.rareAtMost && (count >= settings.affixBelow || !classesOf(word))) kept.add(word);
  }
  return assemble(settings, kept);
}

/** Opens a saved reducer, given as JSON text, as that text's bytes, or already parsed. */
export function loadReducer(saved: string | Uint8Array | ArrayBuffer | ReducerData): Reducer {
  if (ArrayBuffer.isView(saved) || saved instanceof ArrayBuffer) return loadReducer(new TextDecoder().decode(saved));
  const damaged = reducerError("BAD_REDUCER", "This is not a saved reducer, or it is damaged. Fit and save it again.");
  let data: Partial<ReducerData> | null;
  try {
    data = typeof saved === "string" ? JSON.parse(saved.trimStart()) : saved;
  } catch {
    throw damaged;
  }
  if (data?.format !== FORMAT || typeof data.version !== "number") throw damaged;
  if (data.version > VERSION) {
    throw reducerError("NEWER_FORMAT", `This reducer has format version ${data.version}. Upgrade @medpunct/reduce.`);
  }
  const settings = resolveSettings(data);
  if (!isWordList(data.kept) || Object.keys(settings).some((key: string): boolean => !(key in data))) throw damaged;
  return assemble(settings, new Set(data.kept));
}
