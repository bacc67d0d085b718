import { diffWordsWithSpace } from "diff";

/** A stretch of a text, in UTF-16 offsets. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Puts `text` in place of a stretch. */
export interface Change extends Range {
  readonly text: string;
}

/** Texts that differ in more words than this count as wholly different, since comparing takes its square in time. */
const MOST_DIFFERENCES = 1500;

export const applyChange = (text: string, change: Change): string =>
  text.slice(0, change.from) + change.text + text.slice(change.to);

/** How much longer a change makes its text. */
export const growthOf = ({ from, to, text }: Change): number => text.length - (to - from);

const isLowSurrogate = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/**
 * The smallest single change that makes `after` of `before`. Where an editor knows what it replaced, `least`
 * keeps that stretch inside the change: typing 500 over 500 is then a change, and "aa" from "a" has one answer.
 */
export function changeBetween(before: string, after: string, least?: Range): Change {
  const shorter = Math.min(before.length, after.length);
  const mostHead = Math.min(shorter, least?.from ?? shorter);
  let head = 0;
  while (head < mostHead && before[head] === after[head]) head++;
  if (head > 0 && isLowSurrogate(before, head)) head--;
  const mostTail = Math.min(shorter - head, before.length - (least?.to ?? 0));
  let tail = 0;
  while (tail < mostTail && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (tail > 0 && isLowSurrogate(before, before.length - tail)) tail--;
  return { from: head, to: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** The changes, word by word and in order, that make `after` of `before`. All offsets are in `before`. */
export function changesBetween(before: string, after: string): Change[] {
  if (before === after) return [];
  const whole = changeBetween(before, after);
  const parts = diffWordsWithSpace(before.slice(whole.from, whole.to), whole.text, { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [whole];
  const changes: Change[] = [];
  let at = whole.from;
  for (const { value, added, removed } of parts) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const open = changes.at(-1)?.to === at ? changes.pop() : undefined;
      changes.push({ from: open?.from ?? at, to, text: (open?.text ?? "") + (added ? value : "") });
    }
    at = to;
  }
  return changes;
}

/** The changes that take these back, with offsets in the changed text. */
export function invert(changes: readonly Change[], before: string): Change[] {
  let growth = 0;
  return changes.map((change: Change): Change => {
    const from = change.from + growth;
    growth += growthOf(change);
    return { from, to: from + change.text.length, text: before.slice(change.from, change.to) };
  });
}

/** Where a position lies after these changes. One at or inside a change goes to its start (-1) or its end (1). */
export function mapPosition(changes: readonly Change[], position: number, side: -1 | 1): number {
  let growth = 0;
  for (const change of changes) {
    if (change.from > position) break;
    const isInsertion = change.from === change.to;
    const isBefore = side < 0 ? isInsertion || position < change.to : position === change.from && !isInsertion;
    if (position <= change.to) return change.from + growth + (isBefore ? 0 : change.text.length);
    growth += growthOf(change);
  }
  return position + growth;
}

/** The index of the last of `count` rising values that is at most `limit`, or -1. */
export function lastUpTo(count: number, valueAt: (index: number) => number, limit: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
