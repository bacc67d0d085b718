import { span } from "./amounts.js";
import { CLASSES, type SpanClass } from "./classes.js";
import { parsesOf } from "./index.js";
import { ordinal, type Words } from "./numerals.js";
import type { Parse } from "./values.js";

/** Writes all of these words as one, or gives undefined if they are not of its class. */
export type Grammar = (words: Words) => string | undefined;

/** Readings that only their context could support. */
const needsContext = ({ value }: Parse): boolean =>
  (value.type === "amount" && value.numeral.manner === "pointless") ||
  (value.type === "identifier" && !value.isDigitByDigit) ||
  (value.type === "period" && value.isPlain) ||
  value.type === "strengths";

const ofClass =
  (kind: SpanClass): Grammar =>
  (words) =>
    parsesOf(words.join(" ")).find(
      (parse: Parse): boolean => parse.pieces.length === 1 && parse.pieces[0].kind === kind && !needsContext(parse),
    )?.pieces[0].text;

function range(words: Words): string | undefined {
  const ends = span(words).find(({ value }): boolean => value.type === "range" && !value.sharesScale)?.pieces;
  return ends && words.includes("to") ? `${ends[0].text}-${ends[2].text}` : ofClass("range")(words);
}

function day(words: Words): string | undefined {
  const value = ordinal(words);
  return value !== undefined && value <= 31 ? String(value) : undefined;
}

/** For each class, the first text that its grammars give. Training uses it to check its labels. */
export const GRAMMARS: Record<SpanClass, Grammar> = {
  ...(Object.fromEntries(CLASSES.map((kind: SpanClass) => [kind, ofClass(kind)])) as Record<SpanClass, Grammar>),
  word: (words) => (words.length === 1 ? words[0] : undefined),
  filler: (words) => (words.length === 1 && /^(?:er|ah|eh|mm+)$/.test(words[0]) ? "" : undefined),
  range,
  day,
};
