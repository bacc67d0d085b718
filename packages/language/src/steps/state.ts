import type { ReportWord } from "@medpunct/report";
import type { FineMark } from "@medpunct/tagger";
import type { Lexeme } from "../lexicon.js";
import type { Finish } from "./finish.js";
import type { Clause } from "./mark.js";
import type { Opening } from "./opening.js";
import type { Outline } from "./role.js";

/** What one word leaves for the next. Each part is made by one step, and may be read by all. */
export interface State {
  readonly finish: Finish;
  /** The set phrase that the next word goes on with. */
  readonly opening: Opening | undefined;
  /** The mark that the open question or exclamation will end with. */
  readonly opened: FineMark | undefined;
  readonly clause: Clause;
  readonly outline: Outline;
  /** The words of a term that are still to come. */
  readonly term: readonly string[] | undefined;
  readonly opensSentence: boolean;
  readonly afterNumber: boolean;
  /** The next word's lexeme, to save looking it up twice. */
  readonly next: Lexeme | undefined;
  /** The last few words, nearest last. */
  readonly recent: readonly ReportWord[];
}
