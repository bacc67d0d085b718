import { type Alignment, FEW_WORDS, type Pair } from "./align.js";
import { type Draft, gapBefore, isGap, partOfWord, partText, wordOfPart } from "./draft.js";
import type { Hold } from "./holds.js";
import { hasWords } from "./spacing.js";

/** Two drafts, and what is known of the way from one to the other. */
export interface Passage extends Alignment {
  readonly old: Draft;
  readonly next: Draft;
  /** Whether the person replaced this word of the old dictation, even with the same word. */
  wasReplaced(word: number): boolean;
}

/** A hold's parts in the next draft. */
export interface Place extends Hold {
  /** It takes the place of nothing, and goes after the text of its gap. */
  readonly isLoose?: boolean;
}

const indices = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i): number => from + i);

/** The word of the next draft that follows all that stands for the old words before `word`. */
export function nextIndexOf(pairs: Alignment["pairs"], word: number): number {
  for (let i = word - 1; i >= 0; i--) {
    const pair = pairs[i];
    if (pair) return pair.next.to;
  }
  return 0;
}

/** A sentence that was typed after a full stop stays after it, when the dictation's own sentence grows. */
function gapAtSameMark({ next, isNew }: Passage, word: number, mark: string): number {
  let end = word;
  while (end < next.words.length && isNew(end)) end++;
  const hasMark = (at: number): boolean => partText(next, gapBefore(at)).trim() === mark;
  return !hasMark(word) && hasMark(end) ? end : word;
}

function placeGap(passage: Passage, hold: Hold, text: string): Place | undefined {
  const { old, pairs, isNew, wasReplaced } = passage;
  const word = wordOfPart(hold.first);
  const at = nextIndexOf(pairs, word);
  const neighbours = [word - 1, word].filter((i: number): boolean => i >= 0 && i < old.words.length);
  // The end of the text is as good a neighbour as a word, while only the last word is being retyped.
  const anchors = word === old.words.length ? [word - 2, word - 1] : neighbours;
  if (neighbours.length > 0 && !anchors.some((i: number) => pairs[i])) return placeLoose(at, text);

  const mark = partText(old, hold.first).trim();
  const isSentence = hasWords(text) && (mark !== "" || word === 0);
  const hasLostWord = word > 0 && !pairs[word - 1];
  const isUnsure = hasLostWord || (hasWords(text) && isNew(at));
  const isPastedOver = neighbours.length > 0 && neighbours.every(wasReplaced);
  const gap = gapBefore(isSentence ? gapAtSameMark(passage, at, mark) : at);
  return { first: gap, last: gap, adrift: hold.adrift || isPastedOver || (isUnsure && !isSentence) };
}

/** Text whose words have gone stays where they were. A bare mark or a deletion has nothing left to apply to. */
const placeLoose = (word: number, text: string): Place | undefined =>
  hasWords(text) ? { first: gapBefore(word), last: gapBefore(word), adrift: true, isLoose: true } : undefined;

function placeWords(passage: Passage, hold: Hold, text: string): Place | undefined {
  const { pairs, isGone, isNew, wasReplaced } = passage;
  const words = indices(wordOfPart(hold.first), wordOfPart(hold.last + 1));
  const found = words.flatMap((i: number): Pair | [] => pairs[i] ?? []);
  if (found.length === 0) return placeLoose(nextIndexOf(pairs, words[0]), text);

  const [from, to] = [found[0].next.from, found[found.length - 1].next.to];
  const hidden = indices(from, to).filter(isNew).length;
  // Her text may stand in for a few words that she has not seen, which are then listed, but not for a passage.
  if (hidden > FEW_WORDS) return placeLoose(from, text);
  const hasChanged = hasWords(text) && words.some(isGone);
  return {
    first: isGap(hold.first) ? gapBefore(from) : partOfWord(from),
    last: isGap(hold.last) ? gapBefore(to) : partOfWord(to - 1),
    adrift: hold.adrift || hidden > 0 || hasChanged || words.some(wasReplaced),
  };
}

/** Where a hold with this text goes in the next draft. */
export const placeOf = (passage: Passage, hold: Hold, text: string): Place | undefined =>
  hold.first === hold.last && isGap(hold.first) ? placeGap(passage, hold, text) : placeWords(passage, hold, text);
