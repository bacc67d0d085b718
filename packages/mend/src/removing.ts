import { type Draft, withChanges } from "@medpunct/language";
import { dropMarks } from "@medpunct/tagger";
import { type Removal, withRemoval } from "./notes.js";

/** The words not yet decided, from `at` on, and the last ones that were kept. */
export interface Ahead {
  words: readonly Draft[];
  at: number;
  atEnd: boolean;
  kept: readonly Draft[];
  /** The words that went since the last kept one. */
  lastRemoved: number;
}

/** How many words to remove from `at` on. `wait`: it takes more words to tell. */
export type Finder = (ahead: Ahead) => (Omit<Removal, "words"> & { length: number }) | "wait" | undefined;

/** Kept words that a finder may look back at. */
export const RECALL: number = 40;
/** A loop can be endless, so its words are handed on in records of this many at most. */
const LONGEST_RECORD = 2000;

/** A word with no text, to carry a record where no word was kept. */
const carrierOf = (word: Draft): Draft =>
  withChanges(word, { text: "", lead: "", trail: "", mark: "NONE", token: undefined, notes: undefined });

/** The word before a repeat takes the mark of the repeat's end, where the text goes on. */
function withMarkOf(word: Draft, { trail, mark }: Draft): Draft {
  return /^[.,]?$/.test(word.trail) && dropMarks(trail) === "" ? { ...word, trail, mark } : word;
}

/** Makes a stage that removes what `finders` find, and records it on the word before, or else on the word after. */
export function createRemover(finders: readonly Finder[]): (drafts: readonly Draft[], atEnd: boolean) => Draft[] {
  let words: Draft[] = [];
  let kept: Draft[] = [];
  let held: Draft | undefined;
  let removals: (Removal & { words: Draft[] })[] = [];
  let lastRemoved = 0;

  function remove(gone: Draft[], reason: Removal["reason"], isListed: boolean): void {
    const last = removals.at(-1);
    lastRemoved = reason === "repeat" ? gone.length : lastRemoved;
    if (last?.reason !== reason) removals.push({ words: gone, reason, isListed });
    else Object.assign(last, { words: last.words.concat(gone), isListed: last.isListed || isListed });
  }

  function recordOn(word: Draft): Draft {
    const repeat = removals.findLast(({ reason }): boolean => reason === "repeat")?.words.at(-1);
    const recorded = removals.reduce(withRemoval, word);
    removals = [];
    return repeat && word.text && word.start < repeat.start ? withMarkOf(recorded, repeat) : recorded;
  }

  function keep(word: Draft, out: Draft[]): void {
    const broken = removals.flatMap((removal) => removal.words).find(({ breakBefore }) => breakBefore !== "NONE");
    const takesBreak = held && broken && word.breakBefore === "NONE";
    const own = takesBreak ? withChanges(word, { breakBefore: broken.breakBefore, boundary: broken.boundary }) : word;
    if (held) out.push(removals.length > 0 ? recordOn(held) : held);
    held = removals.length > 0 ? recordOn(withChanges(own, { breakBefore: "NONE" })) : own;
    kept.push(word);
    lastRemoved = 0;
  }

  function release(out: Draft[]): void {
    const word = held ?? (removals.length > 0 ? carrierOf(removals[0].words[0]) : undefined);
    if (word) out.push(removals.length > 0 ? recordOn(word) : word);
    held = undefined;
  }

  return (drafts, atEnd) => {
    const out: Draft[] = [];
    words = words.concat(drafts);
    let at = 0;
    while (at < words.length) {
      const ahead: Ahead = { words, at, atEnd, kept, lastRemoved };
      let found: ReturnType<Finder>;
      for (const find of finders) found ??= find(ahead);
      if (found === "wait") break;
      if (found) remove(words.slice(at, at + found.length), found.reason, found.isListed);
      else keep(words[at], out);
      at += found?.length ?? 1;
      if (removals.some((removal): boolean => removal.words.length > LONGEST_RECORD)) release(out);
    }
    [words, kept] = [words.slice(at), kept.slice(-RECALL)];
    if (atEnd) release(out);
    return out;
  };
}
