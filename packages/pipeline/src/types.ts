import type { Break, Mark, WindowOptions } from "@medpunct/tagger";
import type { Segment } from "@medpunct/transcripts";

export type { Segment };

/** Text, or segments. Offsets then refer to the segments' texts run together, in English with a space after each. */
export type Input = string | readonly Segment[];

export interface ReportWord extends Omit<Segment, "text"> {
  /** The word in its letter case, without brackets or marks. */
  text: string;
  /** The word with its brackets and mark. The report is each word's `written` and `after`, joined. */
  written: string;
  /** The white space after the word. */
  after: string;
  /** UTF-16 offsets of the word in the input. */
  start: number;
  end: number;
  mark: Mark;
  break: Break;
  /** The probability of `mark`: 1 where the input gave it or a rule forced it. */
  probability: number;
  /** The mark was in the input. */
  given?: true;
  /** The word belongs to a heading. */
  heading?: true;
  /** Why a person should check this mark: the model doubts it, or it follows a negation. */
  review?: "doubt" | "negation";
  /** The input words that `numbers` or `commands` rewrote as this one. */
  spoken?: string;
  /** With `explain`: the tagger's probability for each mark. */
  probabilities?: Record<Mark, number>;
}

/** How a model's probabilities become a written report. */
export interface Style {
  /** The probability at which each mark is written. Without one, a mark must be likelier than none. */
  thresholds?: Partial<Record<Mark, number>>;
  /** Names and terms that always take one form: `pH`, `Lasix`. */
  terms?: readonly string[];
  /** Ordinary words, which are upper-case only inside a heading. */
  plainWords?: readonly string[];
  /** Headings that always take one form: `Blood Pressure`. */
  headings?: readonly string[];
  /** False leaves the colon off upper-case headings, which then stand on a line of their own. */
  headingColon?: boolean;
}

export interface PunctuateOptions extends WindowOptions {
  /** Discard the marks and capitals that the input has. */
  replace?: boolean;
  /** False leaves letter case alone. */
  case?: boolean;
  /** False adds no line or paragraph breaks. */
  layout?: boolean;
  /** Obey spoken commands such as "new paragraph". This removes words. */
  commands?: boolean;
  /** Write spoken numbers and units in their usual form. This rewrites words. */
  numbers?: boolean;
  /** A person's choices of mark, by each word's `start`. They overrule everything, and capitals and breaks follow them. */
  corrections?: ReadonlyMap<number, Mark>;
  /** Give each word the probabilities of all marks. */
  explain?: boolean;
}
