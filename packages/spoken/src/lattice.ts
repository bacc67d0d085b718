import { isNumeric } from "./grammars/classes.js";
import { mayOpen, parsesOf } from "./grammars/index.js";
import { KEPT, type Parse } from "./grammars/values.js";
import type { Habits } from "./habits.js";
import { type Row, taggerCost } from "./scores/beliefs.js";
import { cutCost } from "./scores/cuts.js";
import { valueCost } from "./scores/index.js";
import { leftOf, NEVER, type Right, rightOf, type Setting } from "./scores/setting.js";
import { PLAIN, type Said } from "./types.js";

/** The most words in one reading. A long record number has as many. */
const LONGEST = 18;
/** People seldom hesitate inside a number. */
const FILLER_INSIDE = 1.5;
/** Where a reading's context calls for it this strongly, the tagger can add no more than `MOST_DISSENT`. */
const [CALLED_FOR, MOST_DISSENT] = [-2, 1.8];
const AS_SAID: Parse = { value: PLAIN, pieces: [KEPT] };

/** Words that a span could hold together: `said[start..end)`. The words before them and up to `limit` are their context. */
export interface Run<S extends Said = Said> {
  said: readonly S[];
  start: number;
  end: number;
  limit: number;
  /** The tagger's, for each word of the run. */
  rows: readonly Row[];
  habits: Habits;
}

/** A parse of the run's words `from` to `to`, with its scores. */
export interface Reading extends Parse {
  from: number;
  to: number;
  setting: Setting;
  /** Its cost by medical knowledge alone, of which `cut` is for touching the next number. */
  evidence: number;
  cut: number;
  /** With the tagger's cost added. */
  cost: number;
  /** It joins numbers across a pause, so it may be a rival and is never written. */
  isBarred: boolean;
}

/** Every reading of a run, in order of where they start, with the cheapest way to and from each position. */
export interface Lattice {
  readings: readonly Reading[];
  /** The cheapest readings that cover the run. */
  best: readonly Reading[];
  /** The cheapest readings that cover it and include this one. */
  through(reading: Reading): Reading[];
}

/** Whether some word after the first of a number's piece passes the test. */
function hasInside({ pieces }: Parse, said: readonly Said[], at: number, test: (word: Said) => boolean): boolean {
  for (const { size, kind } of pieces) {
    for (let k = 1; k < size && isNumeric(kind); k++) if (test(said[at + k])) return true;
    at += size;
  }
  return false;
}

function readingsOf({ said, start, end, limit, rows, habits }: Run, isWanted: (parse: Parse) => boolean): Reading[] {
  const readings: Reading[] = [];
  const rights: Right[] = [];
  for (let from = start; from < end; from++) {
    const left = leftOf(said, from, limit);
    const words: string[] = [];
    const last = mayOpen(said[from].form) ? Math.min(end, from + LONGEST) : from + 1;
    for (let to = from + 1; to <= last; to++) {
      words.push(said[to - 1].form);
      const found = parsesOf(words.join(" "));
      const parses = to === from + 1 ? [AS_SAID, ...found] : found;
      if (parses.length === 0) continue;
      rights[to - start] ??= rightOf(said, to, limit);
      const setting: Setting = { words: [...words], left, right: rights[to - start], habits };
      for (const parse of parses.filter(isWanted)) {
        const own = valueCost(parse, setting);
        if (own === NEVER) continue;
        const cut = cutCost(parse.value, setting);
        const evidence =
          own + cut + (hasInside(parse, said, from, ({ fillers }) => fillers !== undefined) ? FILLER_INSIDE : 0);
        readings.push({
          value: parse.value,
          pieces: parse.pieces,
          from: from - start,
          to: to - start,
          setting,
          evidence,
          cut,
          cost:
            evidence +
            Math.min(
              taggerCost(parse, rows, from - start),
              own <= CALLED_FOR && parse.value.type !== "item" ? MOST_DISSENT : NEVER,
            ),
          isBarred: hasInside(parse, said, from, ({ gap }) => gap === "pause"),
        });
      }
    }
  }
  return readings;
}

/** For each position, the last reading of the cheapest way there from one end of the run. */
function cheapestWays(
  readings: readonly Reading[],
  origin: number,
  near: "from" | "to",
  far: "from" | "to",
): Reading[] {
  const costs: number[] = [];
  const steps: Reading[] = [];
  costs[origin] = 0;
  for (const reading of readings) {
    const total = (costs[reading[near]] ?? NEVER) + reading.cost;
    if (reading.isBarred || total >= (costs[reading[far]] ?? NEVER)) continue;
    costs[reading[far]] = total;
    steps[reading[far]] = reading;
  }
  return steps;
}

export function createLattice(run: Run, isWanted: (parse: Parse) => boolean): Lattice {
  const size = run.end - run.start;
  const readings = readingsOf(run, isWanted);
  const arriving = cheapestWays(readings, 0, "from", "to");
  const leaving = cheapestWays(readings.toReversed(), size, "to", "from");
  function through(reading: Reading): Reading[] {
    const path = [reading];
    while (path[0].from > 0) path.unshift(arriving[path[0].from]);
    for (let at = reading.to; at < size; at = leaving[at].to) path.push(leaving[at]);
    return path;
  }
  return { readings, best: through(arriving[size]), through };
}
