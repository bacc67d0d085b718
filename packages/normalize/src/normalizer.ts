import { createAbbreviations } from "./abbreviations.js";
import { type LabelledWord, labelWords, withSpacedHeadings } from "./labels.js";
import { createMeasures, type Measures } from "./measures.js";
import { createNormalForms, type NormalForms } from "./normal-form.js";
import type { Orthography } from "./orthography.js";
import { createReader, type Word, type WordReader } from "./words.js";

export interface NormalizedWord extends Word {
  /** The word's normal forms: one, or two where `'s` is split off, or none for a lone mark. */
  forms: string[];
}

/** Reads and normalises the words of one language. Its functions need no `this`. */
export interface Normalizer extends NormalForms, Omit<Measures, "countOf"> {
  /** Whether a lower-case word, less any final dot, is a title that stands before a name. */
  isTitle(word: string): boolean;
  /** Whether a dot after this written word belongs to the word, and is not a full stop. */
  ownsDot(written: string): boolean;
  createWordReader(): WordReader;
  /** Splits text at white space into words with offsets. Nothing is lost but the white space and a recogniser's closing `</s>`. */
  readWords(text: string): Word[];
  /** The words of a text, each with its offsets and normal forms. */
  normalize(text: string): NormalizedWord[];
  /**
   * Reads the marks and breaks off a written document. Brackets, quotes and bullets are dropped. A
   * line with no closing mark gets `COLON` if it is an upper-case heading, and otherwise `PERIOD`.
   */
  readLabels(text: string): LabelledWord[];
}

export function createNormalizer(orthography: Orthography): Normalizer {
  const abbreviations = createAbbreviations(orthography);
  const measures = createMeasures(orthography);
  const forms = createNormalForms(orthography, abbreviations, measures);

  function readWords(text: string): Word[] {
    const reader = createReader(abbreviations);
    return reader.push(text).concat(reader.flush());
  }

  return {
    ...forms,
    isQuantity: measures.isQuantity,
    isUnit: measures.isUnit,
    isTitle: abbreviations.isTitle,
    ownsDot: abbreviations.ownsDot,
    createWordReader: () => createReader(abbreviations),
    readWords,
    normalize: (text) => readWords(text).map((word: Word) => ({ ...word, forms: forms.normalizeWord(word.text) })),
    readLabels: (text) => labelWords(readWords(withSpacedHeadings(text)), abbreviations),
  };
}
