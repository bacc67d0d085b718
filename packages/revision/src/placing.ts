import { type Alignment, FEW_WORDS, type Pair } from "./align.js";
import { type Draft, gapBefore, isGap, partOfWord, partText, wordOfPart } from "./draft.js";
import type { Hold } from "./holds.js";
import { bareWords, hasWords } from "./spacing.js";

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

const CONTEXT_BEFORE = 3;

const indices = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i): number => from + i);

/** The word of the next draft that follows all that stands for the old words before `word`. */
export function nextIndexOf(pairs: Alignment["pairs"], word: number): number {
  for (let i = word - 1; i >= 0; i--) {
    const pair = pairs[i];
    if (pair) return pair.next.to;
  }
  return 0;
}

/** Whether the dictation changed in the words that say what a correction is about: the drug before a dose, the unit after. */
function hasLostContext({ old, isGone }: Passage, from: number, to: number): boolean {
  const before = indices(Math.max(0, from - CONTEXT_BEFORE), from);
  const sentenceStart = before.findLastIndex((i: number): boolean => old.words[i].mark === "PERIOD") + 1;
  const after = old.words[to - 1]?.mark === "PERIOD" ? [] : [to];
  return [...before.slice(sentenceStart), ...after].some(isGone);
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
  const isUnsure =
    hasLostWord || (hasWords(text) && isNew(at)) || (/\d/.test(text) && hasLostContext(passage, word, word));
  const isPastedOver = neighbours.length > 0 && neighbours.every(wasReplaced);
  const gap = gapBefore(isSentence ? gapAtSameMark(passage, at, mark) : at);
  return { first: gap, last: gap, adrift: hold.adrift || isPastedOver || (isUnsure && !isSentence) };
}

/** Text whose words have gone stays where they were. A bare mark or a deletion has nothing left to apply to. */
const placeLoose = (word: number, text: string): Place | undefined =>
  hasWords(text) ? { first: gapBefore(word), last: gapBefore(word), adrift: true, isLoose: true } : undefined;

function placeWords(passage: Passage, hold: Hold, text: string): Place | undefined {
  const { old, pairs, isGone, isNew, wasReplaced } = passage;
  const words = indices(wordOfPart(hold.first), wordOfPart(hold.last + 1));
  // A word whose capitals or marks alone she changed is still the dictation's, and goes when that does.
  const drafted = old.text.slice(old.edges[hold.first], old.edges[hold.last + 1]);
  const own = bareWords(text) === bareWords(drafted) && !hold.adrift ? "" : text;
  const found = words.flatMap((i: number): Pair | [] => pairs[i] ?? []);
  if (found.length === 0) return placeLoose(nextIndexOf(pairs, words[0]), own);

  const [from, to] = [found[0].next.from, found[found.length - 1].next.to];
  const hidden = indices(from, to).filter(isNew).length;
  const isPastedOver = words.some(wasReplaced);
  const isMisplaced = hasLostContext(passage, words[0], words[words.length - 1] + 1);
  // Her text may stand in for a few words that she has not seen, which are then listed, but not for a new passage.
  const hidesPassage = hidden > FEW_WORDS && (hasWords(text) || isPastedOver || 2 * hidden > to - from);
  if (hidesPassage || (isPastedOver && isMisplaced)) return placeLoose(from, own);
  return {
    first: isGap(hold.first) ? gapBefore(from) : partOfWord(from),
    last: isGap(hold.last) ? gapBefore(to) : partOfWord(to - 1),
    adrift: hold.adrift || hidden > 0 || isPastedOver || (hasWords(own) && (isMisplaced || words.some(isGone))),
  };
}

/** Where a hold with this text goes in the next draft. */
export const placeOf = (passage: Passage, hold: Hold, text: string): Place | undefined =>
  hold.first === hold.last && isGap(hold.first) ? placeGap(passage, hold, text) : placeWords(passage, hold, text);
