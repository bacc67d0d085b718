import type { Range } from "./changes.js";
import { gapBefore, partOfWord } from "./draft.js";
import { type Correction, fromDraft, type Revision } from "./revision.js";
import { endsWordAt, startsWordAt } from "./spacing.js";

/** A correction of more characters than this is a rewording, and the same word in it is the person's own. */
const LONGEST_RESPELLING = 60;

/** Where a drafted word stands in the text, unless it was typed over. Capitals count only where they are the doubt. */
export function findWord(revision: Revision, index: number): Range | undefined {
  const { draft, text, corrections } = revision;
  const [start, end] = [draft.edges[partOfWord(index)], draft.edges[gapBefore(index + 1)]];
  const touching = corrections.filter(({ from, to }: Correction): boolean => from <= end && start <= to);
  const over = touching.filter(({ from, to }: Correction): boolean => from < end && start < to);
  if (over.some(({ from, to }: Correction): boolean => to - from > LONGEST_RESPELLING)) return undefined;
  const [from, to] = over.length > 0 ? ([-1, 1] as const) : ([1, -1] as const);
  const near = { from: fromDraft(revision, start, from), to: fromDraft(revision, end, to) };
  if (touching.length === 0) return near;

  const fold = (part: string): string => (draft.words[index].review === "case" ? part : part.toLowerCase());
  const wanted = fold(draft.text.slice(start, end));
  for (let at = near.from; at + wanted.length <= near.to; at++) {
    const found = { from: at, to: at + wanted.length };
    if (fold(text.slice(at, found.to)) === wanted && startsWordAt(text, at) && endsWordAt(text, found.to)) return found;
  }
  return undefined;
}

/** How many words before and after a word tell it from its like, most telling first. */
const CONTEXTS = [
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

/** Where a drafted word stands now, if it was cut out with a neighbour and they were pasted somewhere else. */
export function findMovedWord(revision: Revision, index: number): Range | undefined {
  const { draft, text, corrections } = revision;
  const [start, end] = [draft.edges[partOfWord(index)], draft.edges[gapBefore(index + 1)]];
  for (const [before, after] of CONTEXTS) {
    if (index - before < 0 || index + after >= draft.words.length) continue;
    const [from, to] = [draft.edges[partOfWord(index - before)], draft.edges[gapBefore(index + after + 1)]];
    if (!corrections.some((cut: Correction): boolean => cut.from <= from && to <= cut.to)) continue;
    const phrase = draft.text.slice(from, to);
    for (const pasted of corrections) {
      const found = pasted.text.indexOf(phrase);
      if (found < 0) continue;
      const at = fromDraft(revision, pasted.from, -1) + found + start - from;
      if (startsWordAt(text, at) && endsWordAt(text, at + end - start)) return { from: at, to: at + end - start };
    }
  }
  return undefined;
}
