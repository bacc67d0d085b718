import type { HouseStyle } from "@medpunct/model";
import type { Orthography } from "@medpunct/normalize";
import type { Case, Mark, MarkSetting } from "@medpunct/tagger";
import type { Command } from "./commands/book.js";
import type { Draft } from "./draft.js";
import type { Language } from "./language.js";
import type { Lexeme } from "./lexicon.js";
import type { CaseRule } from "./steps/case.js";

/** Lower-case words or phrases with commas between them, a pattern or a test for one, or several such lists. */
export type WordList = string | RegExp | ((word: string) => boolean) | readonly WordList[];

/** The kinds of word that the steps ask about. A kind that a language leaves out has no words. */
export interface WordClasses<T> {
  /** A sound such as "um", which taggers never see. */
  filler: T;
  negation: T;
  /** A negation that may well end a sentence: "Cultures were negative." */
  plainNegation: T;
  yes: T;
  /** It orders a drug stopped, or not. */
  order: T;
  /** The drug after it is not to be taken. */
  stopping: T;
  drug: T;
  /** An order that comes after it is its verb: "will", "not". */
  auxiliary: T;
  /** It goes on a statement, and opens none: "pending", "currently". */
  adverbial: T;
  /** The first word of a status may be its particle: "carry on". */
  takesParticle: T;
  /** It says that the finding before it is there. */
  affirming: T;
  /** It may stand inside a finding's name: "shortness of breath". */
  ofFinding: T;
  /** Its dot ends no sentence if a typist went on in lower case: "approx.". */
  shortened: T;
  /** The word after it belongs to the same clause, whichever way a mark falls. */
  binding: T;
  /** It makes what stands before a colon a clause and no heading: "She said:". */
  clause: T;
  /** After it, a heading's words were only the subject of a sentence: "The plan is". */
  copula: T;
  /** In conversation it stands before a "no", and is no checklist's item. */
  interjection: T;
  /** It opens a letter. */
  greeting: T;
  /** After it, a close's words were part of a sentence: "best wishes for". */
  afterFalseClose: T;
  /** It comes before the last of a series. */
  conjunction: T;
  /** After a conjunction, it opens a clause and ends no series. */
  subject: T;
  /** It stays in lower case in a title. */
  minor: T;
  /** A number that the orthography does not count as one. */
  number: T;
  /** The same for a unit. */
  unit: T;
  /** Between two numbers, it may be their decimal sign. */
  decimal: T;
  /** It leans on the next word, so no mark follows it: an article, a title. */
  proclitic: T;
  /** A sentence that opens with it is a question. */
  interrogative: T;
  /** A question after it is reported, and part of its sentence: "pregunta cuándo". */
  reporting: T;
  /** It opens a clause that cannot stand alone. */
  subordinator: T;
  preposition: T;
  /** It shows that its words have a verb. Needed only with `preposition`. */
  finite: T;
  /** It takes no capital of its own, though a model may think so: a month. */
  lowerCase: T;
  /** A unit that keeps a term's capitals after a number. */
  namedUnit: T;
  /** After an initial it goes on the name of a germ, as the Latin ones do in any language. */
  species: T;
}

/** `holder`: it has the body's systems under it. `system`: one of those. `main`: never under another. */
export type HeadingRank = "holder" | "system" | "main";

/** Gives a word its abbreviation's dots, or takes them off. */
export type DotRule = (text: string, draft: Draft, house: HouseStyle) => string;

/** Gives what to write in place of a flagged word. */
export type Flagger = (text: string, afterNumber: boolean, next: Lexeme) => string | undefined;

/** A language that puts spaces between words: its data, and a few optional rules. */
export interface Conventions {
  code: string;
  /** Its name in messages. */
  name: string;
  orthography: Orthography;
  marks?: MarkSetting;
  words?: Partial<WordClasses<WordList>>;
  /** Two words that negate together: "free of". */
  negatingPairs?: WordList;
  /** Two words that say how things stand with the drug before them: "on hold". The second is an order or an answer. */
  statuses?: WordList;
  /** Families of words that may stand before or after what they speak of. The first is yes and no. */
  answers?: readonly WordList[];
  /** The usual headings, with commas between them. */
  headings?: Partial<Record<HeadingRank, string>>;
  /** The phrases that close a letter, with commas between them. */
  closes?: string;
  /** The mark after a letter's greeting. Default: a comma. */
  greetingMark?: Mark;
  /** Which colons a capital follows on the same line. Default: `all`. */
  capitalAfterColon?: "all" | "headings" | "none";
  samples?: Language["samples"];
  /** Spoken marks and breaks. A language with stages of its own needs none. */
  commands?: readonly Command[];
  /** The rule for a word whose case depends on the words around it. */
  caseRuleOf?(word: string): CaseRule | undefined;
  /** A lower-case word in one of the tagger's cases, where that is not the plain way: McAdam. */
  inCase?(text: string, tag: Case): string | undefined;
  dotRuleOf?(word: string): DotRule | undefined;
  /** What the language flags under this style, besides the style's own list. */
  flaggerFor?(house: HouseStyle): Flagger | undefined;
}

export const phrasesOf = (list: string = ""): string[] => list.split(/,\s*/).filter(Boolean);

/** Makes the test for being on a list. */
export function isOn(list: WordList | undefined): (word: string) => boolean {
  if (typeof list === "function") return list;
  if (list instanceof RegExp) return (word: string): boolean => list.test(word);
  if (typeof list === "object") {
    const tests = list.map(isOn);
    return (word: string): boolean => tests.some((has): boolean => has(word));
  }
  const words = new Set(phrasesOf(list));
  return (word: string): boolean => words.has(word);
}
