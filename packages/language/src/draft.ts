import type { Word } from "@medpunct/normalize";
import type { Edit, ReportWord } from "@medpunct/report";
import type { Mark, Probabilities, Segment, Token } from "@medpunct/tagger";

/** What few words have. Each stage may add to it. */
export interface Notes {
  /** Fields for the word in the report. */
  readonly report?: Pick<ReportWord, "review" | "severity" | "alternative" | "candidates" | "removed" | "inserted">;
  /** The input's words that it stands for, with those removed beside it. */
  readonly said?: readonly Draft[];
  /** A mark stood before it, and was discarded. */
  readonly parted?: boolean;
  /** Its letter case is settled. */
  readonly cased?: boolean;
  /** An edit ended the need for its opening capital. Its lower case is nobody's choice, for it may be a name. */
  readonly lowered?: boolean;
  /** A command opened a heading here, or put a break or a list's next number here. */
  readonly command?: "heading" | "break" | "number";
  /** The words as said, where the command that gave it a mark could have been content. */
  readonly unsure?: { readonly said: string; readonly isDoubtful?: boolean };
  /** Its mark was dictated, and is no recogniser's own. */
  readonly dictated?: boolean;
  readonly edit?: Edit;
  /** What mending noted. It joins the fields above once the word has been rewritten. */
  readonly mend?: Pick<Notes, "report" | "said"> & { readonly spoken?: string; readonly isName?: boolean };
  /** The mark and case that a recogniser gave it, as places in the tables of whatever weighs them, and the pause after it. */
  readonly signs?: { readonly mark: number; readonly case: number; readonly pause?: number };
}

/** A word between two stages. A stage returns new drafts, and changes none that it was given. */
export interface Draft extends Word {
  /** What taggers see. Fillers and lone marks have none. */
  token: Token | undefined;
  /** A sentence must end before this word, and its `breakBefore` stays whatever comes before. */
  boundary: boolean;
  /** The segments that hold its first and last characters. */
  first: Segment | undefined;
  last: Segment | undefined;
  /** The input's own words, where a stage rewrote them. */
  spoken: string | undefined;
  /** The mark that a person chose for it. */
  corrected: Mark | undefined;
  /** Once tagged, its probabilities are row `row` of these. */
  rows: Probabilities | undefined;
  row: number;
  notes?: Notes;
}

export function toDraft(word: Word, token: Token | undefined): Draft {
  const { text, start, end, lead, trail, mark, breakBefore } = word;
  const boundary = breakBefore === "PARAGRAPH";
  return {
    text,
    start,
    end,
    lead,
    trail,
    mark,
    breakBefore,
    token,
    boundary,
    first: undefined,
    last: undefined,
    spoken: undefined,
    corrected: undefined,
    rows: undefined,
    row: 0,
    notes: undefined,
  };
}

/** The draft with its probabilities. Every word passes here, and naming the fields is faster than spreading them. */
export function withRow(draft: Draft, rows: Probabilities | undefined, row: number): Draft {
  const { text, start, end, lead, trail, mark, breakBefore, token, boundary, first, last, spoken, corrected, notes } =
    draft;
  return {
    text,
    start,
    end,
    lead,
    trail,
    mark,
    breakBefore,
    token,
    boundary,
    first,
    last,
    spoken,
    corrected,
    rows,
    row,
    notes,
  };
}

/** A changed copy. Unlike a spread it keeps the shape that all drafts have, without which every later stage slows down. */
export const withChanges = (draft: Draft, changes: Partial<Draft>): Draft =>
  Object.assign(withRow(draft, draft.rows, draft.row), changes);

/** The silence between two words, which is known only where a timed segment ends between them. */
export function pauseBetween(before: Draft, after: Draft): number | undefined {
  const [end, start] = [before.last?.endTime, after.first?.startTime];
  if (end === undefined || start === undefined || before.last === after.first) return undefined;
  // Words that have only their phrase's times say nothing of the silence between them.
  if (start < end && start === before.last?.startTime && end === after.first?.endTime) return undefined;
  return Math.max(0, Math.round((start - end) * 1000) / 1000);
}
