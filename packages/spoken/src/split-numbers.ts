import type { Word } from "@medpunct/normalize";
import { parsesOf } from "./grammars/index.js";
import { isDigits, isScale, type Words } from "./grammars/numerals.js";
import type { Parse } from "./grammars/values.js";
import { closerOf } from "./scores/closer.js";
import { formsOf, type Span, type Step } from "./types.js";

/** Spans after a mark that show what its number is for: "two days ago". */
const AHEAD = 3;

const isValue = (span: Span | undefined): boolean => span?.value.type === "amount" || span?.value.type === "ratio";

const isPoint = (span: Span | undefined): boolean => span?.said[0].form === "point" && span.said.length === 1;

const formsIn = (spans: readonly Span[]): string[] => spans.flatMap(({ said }: Span): string[] => formsOf(said));

/** A number or a pressure that is said in a usual way. "Five. Twenty" is not taken for 520. */
function isUsual({ value }: Parse, first: Words): boolean {
  const numeral = value.type === "ratio" ? value.top : value.type === "amount" ? value.numeral : undefined;
  if (!numeral || numeral.manner === "digits" || numeral.manner === "pointless") return false;
  return numeral.manner !== "halves" || first.length > 1;
}

/** Digits that a recogniser wrote as tens and a unit: "50. 2-year-old", "140, 2 over 88". */
function joinedDigits([tens, ...others]: Words, second: Words, after: Words): string[] | undefined {
  const isWhole = second[1] === "over" || second[0].endsWith("-old") || closerOf(after)?.kind === "age";
  const isPair = others.length === 0 && /^(?:[2-9]|\d\d)0$/.test(tens) && /^[1-9](?:-|$)/.test(second[0]);
  return isWhole && isPair ? [tens.slice(0, -1) + second[0], ...second.slice(1)] : undefined;
}

/** How the words on both sides of a mark are written if they are one number, unless the second plainly is its own. */
function joinedText(first: Words, second: Words, after: Words): string | undefined {
  const last = first[first.length - 1];
  const isOpen = last === "point" || isScale(last) || second[0] === "point";
  if (!isOpen && /^(?:since|duration|count|times|things|clock)$/.test(closerOf(after)?.kind ?? "")) return undefined;
  const words = isDigits(last) && !isOpen ? joinedDigits(first, second, after) : [...first, ...second];
  const parse = words && parsesOf(words.join(" ")).find((one: Parse): boolean => isUsual(one, first));
  return parse?.pieces[0].text;
}

/** Lists the spans about `spans[at]` if the mark before it may have cut one number in two. */
function listIfSplit<W extends Word>(spans: Span<W>[], at: number): void {
  const { gap, word } = spans[at].said[0];
  if (gap !== "mark" || word.lead || word.breakBefore === "PARAGRAPH" || !isValue(spans[at])) return;
  const from = at - (isPoint(spans[at - 1]) ? 2 : 1);
  const stretch = spans.slice(Math.max(0, from), at + 1);
  if (!isValue(spans[from])) return;
  const after = formsIn(spans.slice(at + 1, at + 1 + AHEAD));
  const text = joinedText(formsIn(stretch.slice(0, -1)), formsIn([spans[at]]), after);
  if (text === undefined) return;
  const rival = { start: spans[from].said[0].word.start, end: spans[at].said.at(-1)?.word.end ?? word.end, text };
  // A rival that reaches past the stretch keeps its spans.
  const isFree = stretch.every(({ rival: other }) => !other || (other.start >= rival.start && other.end <= rival.end));
  for (let i = from; i <= at; i++) spans[i] = { ...spans[i], ...(isFree && { rival }), doubt: { reason: "number" } };
}

/** A recogniser puts a stop where the speaker paused, even inside a number. The mark stays, and the whole is offered. */
export function createSplitNumbers<W extends Word>(): Step<Span<W>> {
  let held: Span<W>[] = [];
  let next = 0;
  const awaitsMore = (at: number): boolean =>
    held[at].said[0].gap === "mark" && isValue(held[at]) && at + AHEAD >= held.length;
  return (spans, atEnd) => {
    held = held.concat(spans);
    for (; next < held.length && (atEnd || !awaitsMore(next)); next++) listIfSplit(held, next);
    let end = next;
    if (!atEnd && isPoint(held[end - 1])) end--;
    if (!atEnd && isValue(held[end - 1])) end--;
    const done = held.slice(0, end);
    [held, next] = [held.slice(end), next - end];
    return done;
  };
}
