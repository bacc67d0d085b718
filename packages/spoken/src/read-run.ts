import type { Word } from "@medpunct/normalize";
import { numbersOf, type Parse } from "./grammars/values.js";
import { createLattice, type Reading } from "./lattice.js";
import { type RunOf, spansOf, textOfSpans, withCommas } from "./readings-to-spans.js";
import { type Contest, contestsOf } from "./rivals.js";
import { plainSpan, type Rival, type Said, type Span, type SpokenOptions } from "./types.js";

const isWantedBy =
  ({ numbers, commands }: SpokenOptions) =>
  ({ value }: Parse): boolean =>
    value.type === "command"
      ? commands === true
      : value.type !== "item" || (commands === true && (value.isNamed || numbers === true));

const holdsNumber = ({ value, kind, said }: Span): boolean =>
  numbersOf(value).length > 0 &&
  (kind !== "word" || value.type === "amount" || value.type === "rank" || !/^(?:to|or|and|of|the)$/.test(said[0].form));

function rivalOf<W extends Word>(spans: readonly Span<W>[], text: string): Rival {
  const last = spans[spans.length - 1].said;
  return { start: spans[0].said[0].word.start, end: last[last.length - 1].word.end, text };
}

/** A contested stretch as its likelier reading, with each number listed. */
function listed<W extends Word>(spans: readonly Span<W>[], other: string | undefined): Span<W>[] {
  const rival = other === undefined || other === textOfSpans(withCommas(spans)) ? undefined : rivalOf(spans, other);
  const isListed = spans.some(holdsNumber) ? holdsNumber : (span: Span): boolean => span === spans[0];
  return spans.map(
    (span: Span<W>): Span<W> => ({ ...span, rival, doubt: isListed(span) ? { reason: "number" } : span.doubt }),
  );
}

/** The same left in words, with its likelier reading as the other. */
function leftInWords<W extends Word>(spans: readonly Span<W>[]): Span<W>[] {
  const words = spans.flatMap(({ said }: Span<W>) => said.map((one: Said<W>) => plainSpan(one)));
  const rival = rivalOf(spans, textOfSpans(withCommas(spans)));
  return words.map(
    (span, i): Span<W> => ({ ...span, rival, doubt: i === words.length - 1 ? { reason: "number" } : undefined }),
  );
}

/** Writes a run by its best readings, and lists each stretch where a plausible rival means something else. */
export function readRun<W extends Word>(run: RunOf<W>, options: SpokenOptions): Span<W>[] {
  const lattice = createLattice(run, isWantedBy(options));
  const write = (readings: readonly Reading[]): Span<W>[] =>
    readings.flatMap((reading: Reading) => spansOf(reading, run, options));
  const contests = options.numbers ? contestsOf(lattice) : [];

  function writeContest({ chosen, rival }: Contest): Span<W>[] {
    if (!options.forms) return leftInWords(write(chosen));
    return listed(write(chosen), rival && textOfSpans(withCommas(write(rival))));
  }

  const spans: Span<W>[] = [];
  for (let i = 0; i < lattice.best.length; ) {
    const contest = contests.find(({ chosen }: Contest): boolean => chosen[0] === lattice.best[i]);
    spans.push(...(contest ? writeContest(contest) : write([lattice.best[i]])));
    i += contest?.chosen.length ?? 1;
  }
  return withCommas(spans);
}
