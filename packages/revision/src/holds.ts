import type { Pair, Run } from "./align.js";
import type { Range } from "./changes.js";
import { type Draft, gapBefore, isGap, partAt, partOfWord, wordOfPart } from "./draft.js";
import { type Correction, fromDraft, type Revision } from "./revision.js";
import { endsWordAt, hasWords, isMark, startsWordAt } from "./spacing.js";

/** Parts `first` to `last` of a draft, which a person has made her own. A redraft leaves their text as it stands. */
export interface Hold {
  readonly first: number;
  readonly last: number;
  readonly adrift?: boolean;
}

/** Where a hold lies in the revision's text. */
export const rangeOf = (revision: Revision, { first, last }: Hold): Range => ({
  from: fromDraft(revision, revision.draft.edges[first], -1),
  to: fromDraft(revision, revision.draft.edges[last + 1], 1),
});

function partsUnder(draft: Draft, { from, to, adrift }: Correction): Hold {
  const first = partAt(draft, from);
  if (from < to) return { first, last: partAt(draft, to - 1), adrift };
  const part = !isGap(first) && draft.edges[first] === from ? first - 1 : first;
  return { first: part, last: part, adrift };
}

/** Takes in what the person's text is joined to: the 2 before her ".5", and the gap after a word that she closed. */
function withJoined(revision: Revision, hold: Hold): Hold {
  const { text, draft } = revision;
  const { from, to } = rangeOf(revision, hold);
  const joinsLeft = isGap(hold.first) && hold.first > 0 && !endsWordAt(text, from);
  const joinsRight = isGap(hold.last)
    ? hold.last < gapBefore(draft.words.length) && !startsWordAt(text, to)
    : from < to && isMark(text[to - 1]);
  return { ...hold, first: hold.first - Number(joinsLeft), last: hold.last + Number(joinsRight) };
}

/**
 * Takes in a number that her words stand against, if the next draft writes it another way. Her "twenty" before the
 * draft's "five" must not become "twenty 5".
 */
function withNumbers(revision: Revision, next: Draft, pairs: readonly (Pair | undefined)[], hold: Hold): Hold {
  const { from, to } = rangeOf(revision, hold);
  const own = revision.text.slice(from, to);
  if (!hasWords(own)) return hold;
  const hasDigit = ({ words }: Draft, run: Run): boolean =>
    words.slice(run.from, run.to).some(({ text }): boolean => /\d/.test(text));
  const changesForm = (word: number): boolean => {
    const pair = pairs[word];
    return pair !== undefined && hasDigit(revision.draft, pair.old) !== hasDigit(next, pair.next);
  };
  const left = isGap(hold.first) && own.startsWith(" ") && changesForm(wordOfPart(hold.first) - 1);
  const right = isGap(hold.last) && own.endsWith(" ") && !isMark(own.at(-2)) && changesForm(wordOfPart(hold.last));
  return { ...hold, first: hold.first - Number(left), last: hold.last + Number(right) };
}

/** Takes in the words that the next draft writes together with the hold's: the "hundred" after her "eight". */
function withPaired(pairs: readonly (Pair | undefined)[], hold: Hold): Hold {
  const runAround = (part: number): Run | undefined => {
    const run = pairs[wordOfPart(part)]?.old;
    return run && part >= partOfWord(run.from) ? run : undefined;
  };
  const [opening, closing] = [runAround(hold.first), runAround(hold.last)];
  return {
    ...hold,
    first: opening ? partOfWord(opening.from) : hold.first,
    last: closing ? partOfWord(closing.to - 1) : hold.last,
  };
}

function merged(holds: readonly Hold[]): Hold[] {
  const result: Hold[] = [];
  for (const hold of holds) {
    const open = result.at(-1);
    if (!open || open.last + 1 < hold.first) result.push(hold);
    else {
      const [first, last] = [Math.min(open.first, hold.first), Math.max(open.last, hold.last)];
      result[result.length - 1] = { first, last, adrift: open.adrift || hold.adrift };
    }
  }
  return result;
}

/** The corrections, widened to whole parts, so that no redraft can put half of its word beside half of hers. */
export function holdsOf(revision: Revision, next: Draft, pairs: readonly (Pair | undefined)[]): Hold[] {
  const holds = merged(revision.corrections.map((correction: Correction) => partsUnder(revision.draft, correction)));
  const widened = (hold: Hold): Hold =>
    withPaired(pairs, withNumbers(revision, next, pairs, withJoined(revision, hold)));
  return merged(holds.map(widened));
}
