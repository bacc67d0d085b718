import type { Word } from "@medpunct/normalize";
import { type Around, isSound, judge, KEEP } from "./sounds.js";
import { formsOf, plainSpan, type Said, type Span, type Step } from "./types.js";

/** Words that a sound is judged by. */
const [BEHIND, AHEAD] = [8, 4];
/** After this many in a row the rest are kept, so that they cannot pile up. */
const MOST_IN_A_ROW = 20;

function aroundOf(said: readonly Said[], at: number): Around {
  let [from, to] = [at, at + 1];
  while (from > Math.max(0, at - BEHIND) && said[from - 1].mark !== "PERIOD") from--;
  while (to < Math.min(said.length, at + 1 + AHEAD) && said[to - 1].mark !== "PERIOD") to++;
  return {
    before: formsOf(said.slice(from, at)),
    after: formsOf(said.slice(at + 1, to)),
    isApart: said[at].gap === "mark",
  };
}

/** The two steps that hide fillers from the grammars and the tagger, and then put them back among the spans. */
export interface Fillers<W extends Word> {
  hide: Step<Said<W>>;
  restore: Step<Span<W>>;
}

/** A span with the fillers that stood before it, and with those inside it on record. */
function withFillers<W extends Word>(span: Span<W>): Span<W>[] {
  const inner = span.said.slice(1).flatMap(({ fillers = [] }) => fillers);
  const removed = inner.map(({ said }: Span<W>) => ({ words: [said[0].word], reason: "filler" as const }));
  const doubt = span.doubt ?? inner.find((filler: Span<W>) => filler.doubt)?.doubt;
  return [...(span.said[0].fillers ?? []), inner.length > 0 ? { ...span, removed, doubt } : span];
}

/** A sound goes only where it can be no word, or else is listed. */
export function createFillers<W extends Word>(): Fillers<W> {
  let held: Said<W>[] = [];
  let next = 0;
  let waiting: Span<W>[] = [];

  function take(shown: Said<W>[]): void {
    const said = held[next];
    const verdict = isSound(said.form) && waiting.length < MOST_IN_A_ROW ? judge(said, aroundOf(held, next)) : KEEP;
    if (!verdict.isKept) waiting.push({ ...plainSpan(said), kind: "filler", doubt: verdict.doubt });
    else if (waiting.length === 0)
      shown.push(verdict.term ? Object.assign(said, { term: verdict.term, isBound: verdict.isBound }) : said);
    else {
      const gaps = [said.gap, ...waiting.map(({ said: [filler] }) => filler.gap)];
      shown.push(
        Object.assign(said, {
          term: verdict.term,
          fillers: waiting,
          gap: gaps.includes("mark") ? "mark" : gaps.find(Boolean),
        }),
      );
      waiting = [];
    }
  }

  return {
    hide(words, atEnd) {
      held = held.concat(words);
      const shown: Said<W>[] = [];
      for (; next < held.length && (atEnd || !isSound(held[next].form) || next + AHEAD < held.length); next++)
        take(shown);
      const drop = Math.max(0, next - BEHIND);
      [held, next] = [held.slice(drop), next - drop];
      return shown;
    },
    restore(spans, atEnd) {
      const all: Span<W>[] = [];
      for (const span of spans) {
        if (span.said.some(({ fillers }) => fillers)) all.push(...withFillers(span));
        else all.push(span);
      }
      return atEnd ? all.concat(waiting) : all;
    },
  };
}
