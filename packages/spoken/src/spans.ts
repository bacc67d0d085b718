import { isFillerSound, type Word } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { checkNumbers } from "./checks.js";
import { decode, insideOf } from "./decode.js";
import { withEvidence } from "./evidence.js";
import { isNumeric, mayGoOn } from "./grammars/index.js";
import { CONTEXT } from "./network.js";
import { leave } from "./run.js";
import { createSetPhrases, LONGEST_TOKEN } from "./set-phrases.js";
import type { SpanTagger } from "./tagger.js";
import { formsOf, plainSpan, type Said, type Span, type SpokenOptions } from "./types.js";

/** No real phrase is this long, so a longer run is left as words. */
const LONGEST_RUN = 80;
/** Losing a word is worse than leaving a command in, so the bar is above a half. */
const LEAST_BELIEF = 0.6;

const goesOn = memoize(mayGoOn);
const isFiller = memoize(isFillerSound);

/** Words that open a clause, which "ER" the receptor, the tablet or the department seldom stands before. */
const OPENS_CLAUSE = /^(?:he|she|it|they|we|i|there|um|uh|erm|er)$/;

/** "Er" goes only on evidence: in lower case, before a clause. Otherwise it is written as ER. */
function sparingEr<W extends Word>(span: Span<W>, next: string | undefined): Span<W> {
  const [{ form, word }] = span.said;
  if (form !== "er" || span.said.length > 1) return span;
  const isHesitation = span.kind === "filler" && word.text !== "ER" && OPENS_CLAUSE.test(next ?? "");
  return isHesitation ? { ...span, belief: 0.9 } : { ...span, kind: "letters", text: "ER" };
}

/** The span if the options ask for its class, and otherwise its words. */
function allowed<W extends Word>(
  span: Span<W>,
  previous: Span<W> | undefined,
  { numbers, commands, forms }: SpokenOptions,
): Span<W>[] {
  const { kind, said } = span;
  if (kind === "word") return [span];
  if (kind === "command" || kind === "filler")
    return (kind === "command" ? commands : forms) && span.belief > LEAST_BELIEF ? [span] : leave([span]);
  if (kind === "item") {
    const named = said[0].form === "number" ? 1 : 0;
    if (commands || !numbers) return commands ? [span] : leave([span]);
    return named ? [plainSpan(said[0]), { ...span, kind: "number", said: said.slice(1) }] : leave([span]);
  }
  const isOfNumber =
    isNumeric(kind) ||
    kind === "unit" ||
    kind === "times" ||
    (/^[ap]\.m\.$/.test(span.text) && said.length > 1 && isNumeric(previous?.kind ?? ""));
  return (isOfNumber ? numbers : forms) ? [span] : leave([span]);
}

/**
 * Makes a function from words to spans. It reads a run at a time: words that a span could hold
 * together. So the result does not depend on how the words were pushed.
 */
export function createSpanReader<W extends Word>(
  tagger: SpanTagger,
  options: SpokenOptions,
): (words: readonly Said<W>[], atEnd: boolean) => Span<W>[] {
  const phrases = createSetPhrases(options);
  let held: Said<W>[] = [];
  /** The run being gathered is `held[from..next)`. */
  let [from, next] = [0, 0];
  let isOverlong = false;

  /** The words from `at` on, in one direction, up to a mark. Fillers are passed over. */
  function beside(at: number, step: 1 | -1): string[] {
    const forms: string[] = [];
    for (let i = at, count = 0; count++ < CONTEXT && held[i] && held[step > 0 ? i : i + 1].gap !== "mark"; i += step) {
      if (!isFiller(held[i].form)) forms.push(held[i].form);
    }
    return step > 0 ? forms : forms.reverse();
  }

  function tagged(start: number, end: number): Span<W>[] {
    const run = held.slice(start, end);
    const rows = run.map((_, i: number): Float32Array => withEvidence(tagger(held, start + i), held, start + i));
    const decoded = decode(run, rows).map((span: Span<W>) => sparingEr(span, held[end]?.form));
    if (decoded.every(({ kind }): boolean => kind === "word") && options.numerals !== "all") return decoded;
    const spans = decoded.flatMap((span: Span<W>, i: number) => allowed(span, decoded[i - 1], options));
    if (!options.numbers) return spans;
    const inside = (said: Said<W>): number => insideOf(rows[run.indexOf(said)]);
    return checkNumbers({ spans, before: beside(start - 1, -1), after: beside(end, 1), inside }, options);
  }

  function readRun(spans: Span<W>[]): void {
    const run = held.slice(from, next);
    let start = 0;
    for (let i = 0; i <= run.length; ) {
      const isEdge = i === run.length || isFiller(run[i].form) || !run[i].form;
      const set = isEdge ? undefined : phrases.at(run, i);
      if ((set || isEdge || run[i].gap) && start < i) {
        spans.push(...tagged(from + start, from + i));
        start = i;
      }
      if (set) spans.push(set);
      else if (isEdge && run[i])
        spans.push({ ...plainSpan(run[i]), ...(options.forms && run[i].form && { kind: "filler" }) });
      i += set?.said.length ?? 1;
      if (set || isEdge) start = i;
    }
  }

  function endsRun(): boolean {
    const { form, word } = held[next - 1];
    const opener = held[from].word.lead;
    if (
      options.commands &&
      (opener === "{" || opener === "[") &&
      !word.trail &&
      next - from < LONGEST_TOKEN &&
      held[next]
    )
      return false;
    return !held[next] || held[next].gap !== undefined || !(goesOn(form) || phrases.mayGoOn(form));
  }

  return (words, atEnd) => {
    held = held.concat(words);
    const spans: Span<W>[] = [];
    while (next < held.length - (atEnd ? 0 : CONTEXT)) {
      next++;
      const ends = endsRun();
      isOverlong ||= next - from >= LONGEST_RUN;
      if (!ends && !isOverlong) continue;
      if (isOverlong) for (const said of held.slice(from, next)) spans.push(plainSpan(said));
      else readRun(spans);
      [from, isOverlong] = [next, isOverlong && !ends];
    }
    const drop = Math.max(0, from - CONTEXT);
    [held, from, next] = [held.slice(drop), from - drop, next - drop];
    return spans;
  };
}

export const phraseOf = ({ said }: Span): string => formsOf(said).join(" ");
