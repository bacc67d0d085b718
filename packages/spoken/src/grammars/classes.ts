/** What the tagger may take a word to be part of. Stored taggers depend on this order. */
const NAMES = [
  "word",
  "number",
  "range",
  "ratio",
  "suture",
  "code",
  "time",
  "date",
  "day",
  "rank",
  "unit",
  "times",
  "letters",
  "dotted",
  "title",
  "surname",
  "filler",
  "command",
  "item",
] as const;

export type SpanClass = (typeof NAMES)[number];
export const CLASSES: readonly SpanClass[] = NAMES;

/** How a word meets the one before it: it opens a span, goes on with one, or opens one after a hyphen. */
export const LINKS = ["opens", "inside", "hyphen"] as const;
export type Link = (typeof LINKS)[number];

const NUMERIC: ReadonlySet<string> = new Set(CLASSES.slice(CLASSES.indexOf("number"), CLASSES.indexOf("unit")));

export const isNumeric = (kind: string): boolean => NUMERIC.has(kind);
