import type { HouseStyle } from "@medpunct/model";
import type { Orthography } from "@medpunct/normalize";
import type { Case, Mark, MarkSetting } from "@medpunct/tagger";
import type { Command } from "./commands/book.js";
import type { Draft } from "./draft.js";
import type { Language } from "./language.js";
import type { Lexeme } from "./lexicon.js";
import type { CaseRule } from "./steps/case.js";
import type { WordClass } from "./word-classes.js";
import type { WordList } from "./word-list.js";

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
  words?: Partial<Record<WordClass, WordList>>;
  /** Two words that negate together: "free of". */
  negatingPairs?: WordList;
  /** Two words that say how things stand with the drug before them: "on hold". The second is an order or an answer. */
  statuses?: WordList;
  /** Families of words that may stand before or after what they speak of. The first is yes and no. */
  answers?: readonly WordList[];
  /** The usual headings, with commas between them. */
  headings?: Partial<Record<HeadingRank, string>>;
  /** Set where prose puts an article before those words, so that without one they open a section. */
  bareHeadings?: boolean;
  /** Set where a question may have a statement's words, so that only its mark tells them apart. */
  asksByTone?: boolean;
  /** The litre's symbol. Default: `L`. */
  litre?: "L" | "l";
  /** The set phrases that open a letter, with commas between them. */
  greetings?: string;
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
