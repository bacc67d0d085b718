/** The four marks that `mark` and tables name, in the order in which medpunct's own taggers give them. */
export const MARKS = ["NONE", "COLON", "COMMA", "PERIOD"] as const;
export type Mark = (typeof MARKS)[number];

export interface MarkRow {
  glyph: string;
  /** Its full-width glyphs, the usual one first. */
  wide?: string;
  /** What opens the sentence that it ends, in a language that opens its marks. */
  opening?: string;
  /** What goes before it, in a language that spaces its marks. */
  space?: string;
  endsSentence: boolean;
  /** In a vote, a mark also counts for every mark of lower rank. */
  rank: number;
  /** The one of `MARKS` that stands for it. */
  mark: Mark;
}

const NO_BREAK = "\u00a0";

/** Every mark that medpunct can read or write. A new one is a new row. */
export const MARK_TABLE = {
  NONE: { glyph: "", endsSentence: false, rank: 0, mark: "NONE" },
  COLON: { glyph: ":", space: NO_BREAK, endsSentence: false, rank: 2, mark: "COLON" },
  COMMA: { glyph: ",", wide: "、，", endsSentence: false, rank: 1, mark: "COMMA" },
  PERIOD: { glyph: ".", wide: "。．", endsSentence: true, rank: 3, mark: "PERIOD" },
  QUESTION: { glyph: "?", wide: "？", opening: "¿", space: NO_BREAK, endsSentence: true, rank: 3, mark: "PERIOD" },
  SEMICOLON: { glyph: ";", space: NO_BREAK, endsSentence: false, rank: 3, mark: "PERIOD" },
  EXCLAMATION: { glyph: "!", wide: "！", opening: "¡", space: NO_BREAK, endsSentence: true, rank: 3, mark: "PERIOD" },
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

const rowOf = (mark: FineMark): MarkRow => MARK_TABLE[mark];

/** One column of the table, for these marks, run together. It is safe inside a pattern's `[...]`. */
export const glyphsOf = (column: "glyph" | "wide" | "opening", marks: readonly FineMark[] = FINE_MARKS): string =>
  marks.map((mark: FineMark): string => rowOf(mark)[column] ?? "").join("");

const BY_GLYPH = new Map(
  FINE_MARKS.flatMap((mark: FineMark) =>
    [...(glyphsOf("glyph", [mark]) + glyphsOf("wide", [mark]))].map((glyph: string) => [glyph, mark] as const),
  ),
);

/** The last mark that is written in `text`. */
export function lastMarkIn(text: string): FineMark {
  for (let i = text.length - 1; i >= 0; i--) {
    const found = BY_GLYPH.get(text[i]);
    if (found) return found;
  }
  return "NONE";
}

const ANY_MARK = new RegExp(`[ ${NO_BREAK}]?[${glyphsOf("glyph")}${glyphsOf("wide")}]`, "g");

/** What trails a word, less its marks and the space before each. Brackets and quotes stay. */
export const dropMarks = (trail: string): string => trail.replace(ANY_MARK, "");

/** How a language sets its marks: which columns of the table it uses. */
export interface MarkSetting {
  wide?: boolean;
  opening?: boolean;
  space?: boolean;
}

/** What is written after a word for this mark. */
export function closingOf(mark: FineMark, setting: MarkSetting): string {
  const { glyph, wide, space } = rowOf(mark);
  return ((setting.space && space) || "") + ((setting.wide && wide?.[0]) || glyph);
}

/** What is written before the sentence that this mark ends. */
export const openingOf = (mark: FineMark, setting: MarkSetting): string =>
  (setting.opening && rowOf(mark).opening) || "";
