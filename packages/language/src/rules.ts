import type { HouseStyle, Style } from "@medpunct/model";
import type { MarkSetting } from "@medpunct/tagger";
import { type Casing, createCasing } from "./casing.js";
import type { Conventions, Flagger } from "./conventions.js";
import type { Draft } from "./draft.js";
import { createHeadings, type Headings } from "./headings.js";
import { isDose, type Lexicon } from "./lexicon.js";
import { createPhraseSet, type PhraseBook } from "./phrase-book.js";
import { isOn, phrasesOf } from "./word-list.js";

/** A language's conventions and a style, indexed for use. */
export interface Rules {
  conventions: Conventions;
  marks: MarkSetting;
  style: Style;
  house: HouseStyle;
  lexemeOf: Lexicon;
  casing: Casing;
  headings: Headings;
  greetings: PhraseBook<true>;
  closes: PhraseBook<true>;
  isNegatingPair(words: string): boolean;
  isStatus(words: string): boolean;
  /** Whether no mark may part these words. */
  isJoined(word: Draft, next: Draft): boolean;
  flag: Flagger | undefined;
}

/** An abbreviation, however it is cased and dotted. */
export const abbreviationKey = (word: string): string => word.toLowerCase().replaceAll(".", "");

function createFlagger(conventions: Conventions, house: HouseStyle): Flagger | undefined {
  const own = new Map(Object.entries(house.flag ?? {}).map(([word, advice]) => [abbreviationKey(word), advice]));
  const usual = conventions.flaggerFor?.(house);
  if (own.size === 0) return usual;
  return (text, afterNumber, next) => own.get(abbreviationKey(text)) ?? usual?.(text, afterNumber, next);
}

export function prepareRules(conventions: Conventions, lexemeOf: Lexicon, style: Style): Rules {
  const { house = {} } = style;
  return {
    conventions,
    marks: conventions.marks ?? {},
    style,
    house,
    lexemeOf,
    casing: createCasing(lexemeOf, style),
    headings: createHeadings(conventions, lexemeOf, house),
    greetings: createPhraseSet(lexemeOf, phrasesOf(conventions.greetings)),
    closes: createPhraseSet(lexemeOf, phrasesOf(conventions.closes)),
    isNegatingPair: isOn(conventions.negatingPairs),
    isStatus: isOn(conventions.statuses),
    isJoined: (word, next) => isDose(lexemeOf(word.text), lexemeOf(next.text)),
    flag: createFlagger(conventions, house),
  };
}
