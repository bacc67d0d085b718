import { CLASSES, LINKS, type SpanClass } from "../grammars/classes.js";
import type { Parse } from "../grammars/values.js";

/** A row of the tagger's: the probability of each class for a word, then of each link. */
export type Row = Float32Array;

const CLASS_AT = new Map(CLASSES.map((kind: SpanClass, i: number) => [kind, i]));
const [INSIDE, HYPHEN] = (["inside", "hyphen"] as const).map((link) => CLASSES.length + LINKS.indexOf(link));
/** The most that a word costs for being of another class than the tagger thinks, or joined otherwise. */
const CLASS_WEIGHT = 0.5;
const LINK_WEIGHT = 1.3;
/** The tagger knows few abbreviations, so it has less say in where one ends. */
const LETTER_LINK_WEIGHT = 0.7;
/** No grammar can tell these from ordinary words, so the tagger's odds count in full. */
const TAGGER_LED = new Set(["command", "title", "surname", "item", "fraction", "times"]);
const FAINT = 0.002;

export const beliefIn = (row: Row, kind: SpanClass): number => row[CLASS_AT.get(kind) as number];
export const beliefInHyphen = (row: Row): number => row[HYPHEN];

/** Whether a number is written in digits is a matter of style, so "word" counts for it too. */
function support(row: Row, kind: SpanClass): number {
  const own = beliefIn(row, kind);
  if (kind === "number") return own + beliefIn(row, "word") + beliefIn(row, "range");
  return kind === "rank" || kind === "day" ? beliefIn(row, "rank") + beliefIn(row, "day") + beliefIn(row, "word") : own;
}

/** The cost of a parse to the tagger, whose rows for it start at `from`. Against a grammar's knowledge it is bounded. */
export function taggerCost({ value, pieces }: Parse, rows: readonly Row[], from: number): number {
  let [cost, at] = [0, from];
  for (const { size, kind } of pieces) {
    const weight = kind === "letters" ? LETTER_LINK_WEIGHT : LINK_WEIGHT;
    for (let k = 0; k < size; k++, at++)
      cost += CLASS_WEIGHT * (1 - support(rows[at], kind)) + weight * (k > 0 ? 1 - rows[at][INSIDE] : rows[at][INSIDE]);
  }
  const isLed = TAGGER_LED.has(value.type) || (pieces[0].kind === "dotted" && at === from + 1);
  if (!isLed) return cost;
  const belief =
    rows.slice(from, at).reduce((sum: number, row: Row) => sum + beliefIn(row, pieces[0].kind), 0) / (at - from);
  return cost + 0.7 * Math.log((1 - belief + FAINT) / (belief + FAINT));
}
