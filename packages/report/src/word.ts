import type { Break, Case, FineMark, Heard, Mark } from "@medpunct/tagger";

/** A person's change to one word. */
export interface Edit {
  mark?: FineMark;
  case?: Case;
  /** The word exactly as it is to be written. Empty deletes it. */
  text?: string;
  /** `text` takes the place of its brackets and quotes too. */
  whole?: boolean;
  break?: Break;
  /** Take back what was rewritten or removed here. */
  asSaid?: boolean;
}

/**
 * `doubt`: the model is unsure of the mark. `negation`: a mark follows a negation. `polarity`: a
 * boundary decides which finding or drug gets a yes, a no or the like. `case`: capitals decide the
 * meaning. `number`: a number has two readings. `removal`: removed words could be content.
 * `instruction`: words that may be a command, a correction or an aside were left in.
 * `blank`: a normal has a blank that nobody has filled.
 * `abbreviation`: the house style flags it. With `tidy`, `mended`: a misheard term was changed. `misheard`: a word
 * may be misheard, and was left. `confidence`: the recogniser doubted a word that matters. `joined`: the recogniser's
 * mark after a negation was dropped.
 */
export type ReviewReason =
  | "doubt"
  | "negation"
  | "polarity"
  | "case"
  | "number"
  | "removal"
  | "instruction"
  | "abbreviation"
  | "blank"
  | "mended"
  | "misheard"
  | "confidence"
  | "joined";

/** `high`: the other reading could change a patient's care. */
export type Severity = "high" | "low";

export interface Alternative {
  /** The other reading, for a person. */
  text: string;
  /** The edits that give it, by each word's `start`. None where only a person can write it. */
  edits: readonly (readonly [number, Edit])[];
}

/** Words of the input that the report lacks. */
export interface Removed {
  text: string;
  start: number;
  end: number;
  /** `noise`: a recogniser's note of a sound. `invented`: a phrase that it made up over silence. */
  reason: "filler" | "command" | "scratched" | "repeat" | "noise" | "invented";
}

export interface ReportWord extends Heard {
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
  /** The mark that was written, where `PERIOD` stands for another. */
  stop?: Exclude<FineMark, Mark>;
  /** Its `PERIOD` ends no sentence: a semicolon, a list's number, the "E." of "E. coli". */
  continues?: true;
  break: Break;
  /** The probability of `mark`: 1 where the input gave it or a rule forced it. */
  probability: number;
  /** The mark was in the input. */
  given?: true;
  /** The word belongs to a heading. */
  heading?: true;
  /** That heading opens a subsection. */
  subheading?: true;
  /** `item`: the number or dash that opens an item of a list. The others are parts of a letter. */
  role?: "item" | "greeting" | "close";
  /** Why a person should check this word or its mark. */
  review?: ReviewReason;
  severity?: Severity;
  alternative?: Alternative;
  /** What a misheard word may have been, likeliest first. */
  candidates?: readonly string[];
  /** The input words that were rewritten as this one. */
  spoken?: string;
  /** What was removed next to it. */
  removed?: readonly Removed[];
  /** It comes from the house style's normals, and nobody said it. */
  inserted?: true;
  /** With `explain`: the tagger's probability for each mark. */
  probabilities?: Record<Mark, number>;
}

export function joinWords(words: readonly ReportWord[]): string {
  let text = "";
  for (const word of words) text += word.written + word.after;
  return text;
}
