import type { Orthography } from "./orthography.js";

const DOTTED_LETTERS = /^(?:[a-z]\.)+[a-z]$/;
const DOTTED_INTERVAL = /^q\.\d+(?:-\d+)?h?$/;

/** Whether a lower-case word, less any final dot, is written with inner dots and so needs a last one. */
export function isDotted(word: string): boolean {
  return word.includes(".") && (DOTTED_LETTERS.test(word) || DOTTED_INTERVAL.test(word) || word === "ph.d");
}

export interface Abbreviations {
  /** Whether a lower-case word, less any final dot, is a title that stands before a name. */
  isTitle(word: string): boolean;
  /** Whether a dot after this written word belongs to the word, and is not a full stop. */
  ownsDot(written: string): boolean;
  /** Whether a lower-case abbreviation leads into the next word, so that it ends no sentence. */
  leadsOn(word: string): boolean;
  /** The one form shared by all spellings of an abbreviation: `prn` and `p.r.n` give `p.r.n.`. */
  abbreviationForm(word: string): string | undefined;
}

export function createAbbreviations(orthography: Orthography): Abbreviations {
  const [titles, shortened, notShortened, leading, dosingTerms] = (
    ["titles", "shortened", "notShortened", "leadsOn", "dosingTerms"] as const
  ).map((list): Set<string> => new Set(orthography[list]));

  function ownsDot(written: string): boolean {
    if (notShortened.has(written)) return false;
    const word = written.toLowerCase();
    return shortened.has(word) || shortened.has(written) || isDotted(word);
  }

  return {
    isTitle: (word) => titles.has(word),
    ownsDot,
    leadsOn: (word) => titles.has(word) || leading.has(word),
    abbreviationForm(word) {
      if (dosingTerms.has(word)) return `${[...word].join(".")}.`;
      return ownsDot(word) ? `${word}.` : undefined;
    },
  };
}
