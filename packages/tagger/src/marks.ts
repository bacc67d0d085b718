/** The four marks that `mark` and tables name, in the order in which medpunct's own taggers give them. */
export const MARKS = ["NONE", "COLON", "COMMA", "PERIOD"] as const;
export type Mark = (typeof MARKS)[number];

export interface MarkRow {
  glyph: string;
  endsSentence: boolean;
  /** In a vote, a mark also counts for every mark of lower rank. */
  rank: number;
  /** The one of `MARKS` that stands for it. */
  mark: Mark;
}

/** Every mark that medpunct can write. A new one is a new row. */
export const MARK_TABLE = {
  NONE: { glyph: "", endsSentence: false, rank: 0, mark: "NONE" },
  COLON: { glyph: ":", endsSentence: false, rank: 2, mark: "COLON" },
  COMMA: { glyph: ",", endsSentence: false, rank: 1, mark: "COMMA" },
  PERIOD: { glyph: ".", endsSentence: true, rank: 3, mark: "PERIOD" },
  QUESTION: { glyph: "?", endsSentence: true, rank: 3, mark: "PERIOD" },
  SEMICOLON: { glyph: ";", endsSentence: false, rank: 3, mark: "PERIOD" },
  EXCLAMATION: { glyph: "!", endsSentence: true, rank: 3, mark: "PERIOD" },
} as const satisfies Record<string, MarkRow>;

export type FineMark = keyof typeof MARK_TABLE;
export const FINE_MARKS = Object.keys(MARK_TABLE) as readonly FineMark[];
/** The marks that `PERIOD` stands for, itself first. */
export const STOPS: readonly FineMark[] = FINE_MARKS.filter((name) => MARK_TABLE[name].mark === "PERIOD");

const STRONGEST_FIRST: readonly Mark[] = MARKS.slice(1).sort((a, b) => MARK_TABLE[b].rank - MARK_TABLE[a].rank);

/**
 * The strongest mark that at least `needed` of the given marks reach. A period outranks a colon and
 * a colon a comma, so one period and one comma make two votes for a comma.
 */
export function agreedMark(marks: readonly Mark[], needed: number): Mark {
  const reached = (mark: Mark): boolean =>
    marks.filter((given: Mark): boolean => MARK_TABLE[given].rank >= MARK_TABLE[mark].rank).length >= needed;
  return STRONGEST_FIRST.find(reached) ?? "NONE";
}

/** The last mark that is written in `text`. */
export function lastMarkIn(text: string): FineMark {
  for (let i = text.length - 1; i >= 0; i--) {
    const found = FINE_MARKS.find((name: FineMark): boolean => MARK_TABLE[name].glyph === text[i]);
    if (found) return found;
  }
  return "NONE";
}
