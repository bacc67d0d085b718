import { closerOf } from "../scores/closer.js";
import { ALTERNATIVES, GRAMMATICAL } from "../tables/alternatives.js";
import { isDrug } from "../tables/drugs.js";
import { setOf } from "../tables/lists.js";
import { MEASURES } from "../tables/measures.js";
import { SUTURES, UNIT_KINDS } from "../tables/units.js";
import { formsOf, type Span } from "../types.js";

/** A span as slips and repairs are compared. */
export interface Token {
  /** Its place among the spans. */
  at: number;
  text: string;
  /** What could be said in its place: a number, a side, a drug. */
  group: string | undefined;
  isGrammatical: boolean;
  /** What the words after a number make of it: a dose, a count, a length of time. */
  role?: string;
  amount?: number;
  /** It is a pressure or a score, of which a repair may give one part. */
  hasParts?: boolean;
}

const GROUP_OF_VALUE = new Map(
  Object.entries({
    amount: "number",
    range: "number",
    change: "number",
    time: "number",
    identifier: "number",
    dioptres: "number",
    grade: "number",
    fraction: "number",
    period: "number",
    day: "number",
    rank: "number",
    ratio: "ratio",
    strengths: "ratio",
    acuity: "ratio",
    sum: "ratio",
    date: "date",
    suture: "suture",
    code: "code",
    notation: "code",
    letters: "letters",
    title: "title",
    unit: "unit",
  }),
);

function groupOf({ value, kind }: Span, text: string): string | undefined {
  const listed = ALTERNATIVES.get(text);
  // The "to" of a range and the month of a date belong to a value, and are none themselves.
  if (listed && (kind !== "number" || value.type === "word") && value.type !== "rank") return listed;
  if (value.type !== "word") return GRAMMATICAL.has(text) ? undefined : GROUP_OF_VALUE.get(value.type);
  if (/^\d/.test(text)) return text.includes("/") ? "ratio" : "number";
  if (/^[a-z]\d|^[b-z]$/.test(text)) return "code";
  if (UNIT_KINDS.has(text)) return "unit";
  if (isDrug(text)) return "drug";
  if (SUTURES.has(text)) return "thread";
  return MEASURES.has(text) ? "measure" : ALTERNATIVES.get(text.split("-")[0]);
}

function roleOf(after: readonly Span[]): string | undefined {
  const kind = closerOf(after.flatMap(({ said }) => formsOf(said)))?.kind;
  return kind === "frequency" ? undefined : kind === "since" ? "duration" : kind === "interval" ? "times" : kind;
}

/** The tokens of `spans[from..to)`, less commands and what was removed. */
export function tokensOf(spans: readonly Span[], from: number, to: number): Token[] {
  return spans.slice(from, to).flatMap((span: Span, i: number): Token[] => {
    if (span.kind === "filler" || !span.text || span.command) return [];
    const [at, text] = [from + i, span.text.toLowerCase()];
    const group = groupOf(span, text);
    const role = group === "number" ? roleOf(spans.slice(at + 1, Math.min(to, at + 4))) : undefined;
    const amount = span.value.type === "amount" ? span.value.numeral.amount : undefined;
    return [
      {
        at,
        text,
        group,
        isGrammatical: GRAMMATICAL.has(text),
        role,
        amount,
        hasParts: span.value.type === "ratio" && span.value.link !== "to" && span.value.link !== "in",
      },
    ];
  });
}

const VALUES = setOf("number ratio date side weekday month code");

export const isValue = ({ group }: Token): boolean => VALUES.has(group ?? "");

export const isVariant = (a: string, b: string): boolean =>
  a === `${b}s` ||
  b === `${a}s` ||
  (a.length > 4 &&
    b.length > 4 &&
    (a.slice(0, 4) === b.slice(0, 4) || a.slice(-5) === b.slice(-5) || a.includes(b) || b.includes(a)));

/** Groups whose words may stand for each other, though less readily. */
const NEIGHBOURS = new Map(Object.entries({ article: "stance", code: "letters", imaging: "letters" }));

const areNeighbours = ({ group: a = "" }: Token, { group: b = "" }: Token): boolean =>
  NEIGHBOURS.get(a) === b || NEIGHBOURS.get(b) === a;
const saysHowOften = ({ role, group }: Token): boolean => role === "times" || group === "frequency";
/** No word of another group could be said for one of these. */
const isExact = (token: Token): boolean =>
  (isValue(token) && token.group !== "code") || token.group === "unit" || token.group === "time";

/** How well one token could stand for another. A repair is a rough copy of its slip. */
export function likeness(slip: Token, repair: Token): number {
  if (slip.role && repair.role && slip.role !== repair.role) return -1;
  if (slip.text === repair.text) return slip.isGrammatical ? 1.8 : 3;
  if ((slip.group && slip.group === repair.group) || (saysHowOften(slip) && saysHowOften(repair)))
    return slip.isGrammatical && repair.isGrammatical ? 1.2 : 2.6;
  if (areNeighbours(slip, repair)) return 1;
  if (slip.isGrammatical !== repair.isGrammatical)
    return slip.group === "stance" || repair.group === "stance" ? -0.5 : -2;
  if (slip.isGrammatical) return -0.5;
  if (isExact(slip) || isExact(repair)) return -2;
  return isVariant(slip.text, repair.text) ? 2.4 : 0.4;
}
