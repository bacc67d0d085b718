import type { Word } from "@medpunct/normalize";
import { commandOf } from "./grammars/commands.js";
import { CLASSES, GRAMMARS } from "./grammars/index.js";
import { formsOf, plainSpan, type Said, type Span } from "./types.js";

const [OPENS, INSIDE, HYPHEN] = [0, 1, 2].map((link: number): number => CLASSES.length + link);
/** A reading less likely than this is not tried. */
const FAINT = 0.002;
const LONGEST = 14;
/** Training passes over most plain words, so the tagger sees hyphens too often. */
const SURE_HYPHEN = 0.78;

const cost = (probability: number): number => -Math.log(probability + 1e-6);

/** The likeliest way to cut a run of words into spans that their grammars can write. `rows` are the tagger's. */
export function decode<W extends Word>(run: readonly Said<W>[], rows: readonly Float32Array[]): Span<W>[] {
  const plain = (i: number): Span<W> => plainSpan(run[i], rows[i][HYPHEN] > SURE_HYPHEN);
  if (rows.every((row: Float32Array): boolean => row[0] > 1 - FAINT)) return run.map((_, i: number) => plain(i));

  const forms = formsOf(run);
  /** The best path to each position: its cost, and its last span. */
  const best: { cost: number; span?: Span<W> }[] = [{ cost: 0 }];
  const offer = (end: number, total: number, span: Span<W>): void => {
    if (total < (best[end]?.cost ?? Number.POSITIVE_INFINITY)) best[end] = { cost: total, span };
  };
  for (let from = 0; from < run.length; from++) {
    const opening = best[from].cost + cost(rows[from][OPENS] + rows[from][HYPHEN]);
    offer(from + 1, opening + cost(rows[from][0]), plain(from));
    for (let tag = 1; tag < CLASSES.length; tag++) {
      const kind = CLASSES[tag];
      let [total, belief] = [opening, 1];
      for (let end = from; end < Math.min(run.length, from + LONGEST) && rows[from][tag] > FAINT; end++) {
        if (end > from && rows[end][INSIDE] < FAINT) break;
        total += cost(rows[end][tag]) + (end > from ? cost(rows[end][INSIDE]) : 0);
        belief = Math.min(belief, rows[end][tag]);
        const words = forms.slice(from, end + 1);
        const text = GRAMMARS[kind](words);
        if (text === undefined) continue;
        const command = kind === "command" ? commandOf(words.join(" ")) : undefined;
        offer(end + 1, total, {
          kind,
          said: run.slice(from, end + 1),
          text,
          hyphen: rows[from][HYPHEN] > SURE_HYPHEN,
          belief,
          command,
        });
      }
    }
  }
  const spans: Span<W>[] = [];
  for (let end = run.length; end > 0; end -= spans[0].said.length) spans.unshift(best[end].span as Span<W>);
  return spans;
}

/** The tagger's probability that a word goes on with the span before it. */
export const insideOf = (row: Float32Array): number => row[INSIDE];
