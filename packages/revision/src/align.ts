import type { ReportWord } from "@medpunct/report";
import { type Change, changeBetween, changesBetween, growthOf, invert } from "./changes.js";
import type { Draft } from "./draft.js";

/** Words `from` up to `to` of a draft. */
export interface Run {
  readonly from: number;
  readonly to: number;
}

/** Words of two drafts that stand for each other: "five hundred" and "500". */
export interface Pair {
  readonly old: Run;
  readonly next: Run;
}

export interface Alignment {
  /** For each word of the old draft. One that the next draft lacks has none. */
  readonly pairs: readonly (Pair | undefined)[];
  /** Whether the dictation changed under a word of the old draft, and under one of the next. */
  isGone(word: number): boolean;
  isNew(word: number): boolean;
}

/** Up to this many words are taken for a correction of as few others. More are a new passage. */
export const FEW_WORDS: number = 4;
/** Two passages that have less than this share in common have it by chance. */
const LEAST_LIKENESS = 0.5;
/** Characters. Shorter passages are too short to tell. */
const SHORT_PASSAGE = 80;

function inputChanges(before: string, after: string): Change[] {
  const whole = changeBetween(before, after);
  const changes = changesBetween(before, after);
  const length = whole.to - whole.from;
  const replaced = changes.reduce((sum: number, { from, to }: Change): number => sum + to - from, 0);
  const kept = length - replaced;
  const longer = Math.max(length, whole.text.length);
  return longer > SHORT_PASSAGE && kept < LEAST_LIKENESS * Math.min(length, whole.text.length) ? [whole] : changes;
}

/** How far the changes move each word, or undefined where they change it. */
function shiftsOf(words: readonly ReportWord[], changes: readonly Change[]): (number | undefined)[] {
  let [at, growth] = [0, 0];
  return words.map(({ start, end }: ReportWord): number | undefined => {
    while (at < changes.length && changes[at].to <= start) growth += growthOf(changes[at++]);
    return at < changes.length && changes[at].from < end ? undefined : growth;
  });
}

/** The fewest words from `i` and `j` on that cover the same stretch of the dictation. */
function pairAt(old: Draft, next: Draft, i: number, j: number, shifts: (number | undefined)[]): Pair | undefined {
  const shift = shifts[i] as number;
  let [to, nextTo] = [i + 1, j + 1];
  for (;;) {
    const [end, nextEnd] = [old.words[to - 1].end + shift, next.words[nextTo - 1].end];
    // The words of an inserted normal all share one stretch.
    if (end < nextEnd || (to < old.words.length && old.words[to].start + shift < end)) {
      if (shifts[to++] !== shift) return undefined;
    } else if (nextEnd < end || next.words[nextTo]?.start < nextEnd) {
      if (++nextTo > next.words.length) return undefined;
    } else return { old: { from: i, to }, next: { from: j, to: nextTo } };
  }
}

/** Pairs the words that are left between two pairs, if one lot can be a correction of the other. */
function pairLeftovers(old: Run, next: Run): Pair[] {
  const [count, nextCount] = [old.to - old.from, next.to - next.from];
  if (Math.min(count, nextCount) === 0 || Math.max(count, nextCount) > FEW_WORDS) return [];
  if (count !== nextCount) return [{ old, next }];
  const single = (from: number): Run => ({ from, to: from + 1 });
  return Array.from({ length: count }, (_, k): Pair => ({ old: single(old.from + k), next: single(next.from + k) }));
}

/** Lines up two drafts by the places of their words in the dictation, whatever the options made of them. */
export function align(old: Draft, next: Draft): Alignment {
  const changes = inputChanges(old.input, next.input);
  const shifts = shiftsOf(old.words, changes);
  const shiftsBack = shiftsOf(next.words, invert(changes, old.input));
  const pairs = new Array<Pair | undefined>(old.words.length).fill(undefined);
  const [gone, fresh] = [new Set<number>(), new Set<number>()];
  let [paired, nextPaired] = [0, 0];

  function add(pair: Pair): void {
    pairs.fill(pair, pair.old.from, pair.old.to);
  }

  function addLeftovers(to: number, nextTo: number): void {
    if (paired === to && nextPaired === nextTo) return;
    for (const pair of pairLeftovers({ from: paired, to }, { from: nextPaired, to: nextTo })) add(pair);
    // A letter typed at a word's edge changes that word in one draft alone.
    const isChanged =
      shifts.slice(paired, to).includes(undefined) || shiftsBack.slice(nextPaired, nextTo).includes(undefined);
    if (!isChanged) return;
    for (let i = paired; i < to; i++) gone.add(i);
    for (let j = nextPaired; j < nextTo; j++) fresh.add(j);
  }

  for (let i = 0, j = 0; i < old.words.length; i++) {
    const shift = shifts[i];
    if (shift === undefined || i < paired) continue;
    const start = old.words[i].start + shift;
    while (j < next.words.length && next.words[j].start < start) j++;
    const pair = next.words[j]?.start === start ? pairAt(old, next, i, j, shifts) : undefined;
    if (!pair) continue;
    addLeftovers(i, j);
    add(pair);
    [paired, nextPaired, j] = [pair.old.to, pair.next.to, pair.next.to];
  }
  addLeftovers(old.words.length, next.words.length);
  return { pairs, isGone: (word) => gone.has(word), isNew: (word) => fresh.has(word) };
}
