import type { Word } from "@medpunct/normalize";
import { CONTEXT } from "./context.js";
import { mayGoOn, mayOpen, parsesOf } from "./grammars/index.js";
import { habitsAfter, NO_HABITS } from "./habits.js";
import { hyphenByRule } from "./hyphens.js";
import { readRun } from "./read-run.js";
import { isHyphenated } from "./readings-to-spans.js";
import { BEHIND } from "./scores/setting.js";
import { createSetPhrases, LONGEST_TOKEN } from "./set-phrases.js";
import type { SpanTagger } from "./tagger.js";
import { formsOf, plainSpan, type Said, type Span, type SpokenOptions, type Step } from "./types.js";

/** No real phrase is this long, so a longer run is left as words. */
const LONGEST_RUN = 120;

/** Whether a short run holds nothing that a grammar reads: "cyst", "her knee". */
const hasOneReading = (forms: readonly string[]): boolean =>
  forms.length <= 2 &&
  forms.every((form) => form.length > 1 && form !== "point" && parsesOf(form).length === 0) &&
  (forms.length === 1 || parsesOf(forms.join(" ")).length === 0);

/**
 * Makes the step from words to spans. It reads a run at a time: words that a span could hold
 * together. So the result does not depend on how the words were pushed.
 */
export function createSpanReader<W extends Word>(tagger: SpanTagger, options: SpokenOptions): Step<Said<W>, Span<W>> {
  const phrases = createSetPhrases(options);
  let held: Said<W>[] = [];
  /** The run being gathered is `held[from..next)`. */
  let [from, next] = [0, 0];
  let isOverlong = false;
  let habits = NO_HABITS;

  function put(span: Span<W>, spans: Span<W>[]): void {
    habits = habitsAfter(habits, span);
    spans.push(span);
  }

  /** Most words have one reading, and only the question of a hyphen is left. */
  function readPlain(at: number, limit: number): Span<W> {
    const mayJoin = tagger.mayJoin?.(held[at - 1]?.form ?? "", held[at].form) ?? true;
    return plainSpan(held[at], hyphenByRule(held, at, limit) ?? (mayJoin && isHyphenated(tagger(held, at))));
  }

  function read(start: number, end: number, spans: Span<W>[]): void {
    const limit = Math.min(held.length, next + CONTEXT);
    if (hasOneReading(formsOf(held.slice(start, end)))) {
      for (let at = start; at < end; at++) put(readPlain(at, limit), spans);
      return;
    }
    const rows: Float32Array[] = [];
    for (let i = start; i < end; i++) rows.push(tagger(held, i));
    for (const span of readRun({ said: held, start, end, limit, rows, habits }, options)) put(span, spans);
  }

  /** Reads the gathered run, less its set phrases and the words that no span may hold. */
  function readGathered(spans: Span<W>[]): void {
    let start = from;
    for (let i = from; i < next; ) {
      const set = phrases.mayOpen(held[i]) ? phrases.at(held.slice(i, next), 0) : undefined;
      const isApart = !held[i].form || held[i].term !== undefined;
      if ((set || isApart || held[i].gap === "mark") && start < i) {
        read(start, i, spans);
        start = i;
      }
      if (set || isApart) put(set ?? plainSpan(held[i]), spans);
      i += set?.said.length ?? 1;
      if (set || isApart) start = i;
    }
    if (start < next) read(start, next, spans);
  }

  function endsRun(): boolean {
    const { form, word } = held[next - 1];
    if (!held[next]) return true;
    const isInToken =
      options.commands && /^[{[]$/.test(held[from].word.lead) && !word.trail && next - from < LONGEST_TOKEN;
    if (isInToken) return false;
    const goesOn = next - from === 1 ? mayOpen(form) : mayGoOn(form);
    return held[next].gap === "mark" || !(goesOn || phrases.mayGoOn(form));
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
      else readGathered(spans);
      [from, isOverlong] = [next, isOverlong && !ends];
    }
    const drop = Math.max(0, from - BEHIND);
    [held, from, next] = [held.slice(drop), from - drop, next - drop];
    return spans;
  };
}
