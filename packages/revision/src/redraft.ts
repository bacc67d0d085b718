import { lastMarkIn, MARK_TABLE } from "@medpunct/tagger";
import { align } from "./align.js";
import { applyChange, type Change, changeBetween, growthOf, mapPosition, type Range } from "./changes.js";
import { type Draft, gapBefore, isGap, partAt, partOfWord, partText, wordOfPart } from "./draft.js";
import { type Hold, holdsOf, rangeOf } from "./holds.js";
import { recount } from "./lists.js";
import { nextIndexOf, type Passage, type Place, placeOf } from "./placing.js";
import { type Accepted, type Correction, fromDraft, type Revision, reversals, revise } from "./revision.js";
import { endsWordAt, MARKS, startsWordAt } from "./spacing.js";

export interface Redrafted {
  readonly revision: Revision;
  /** Where a position of the old text, such as the caret, lies in the new. */
  follow(position: number): number;
}

/** Holds that have landed on the same or neighbouring parts of the next draft. */
interface Landing extends Hold {
  readonly text: string;
  /** Each hold's range in the old text, and where its end now lies in `text`. */
  readonly sources: readonly (Range & { readonly end: number })[];
}

/** The marks and space that closed the word before a hold: the ". " of ". She may drive." */
const CLOSING = new RegExp(`^[${MARKS}]*\\s+`);

const spaced = (left: string, right: string, isAtStart: boolean): string =>
  !right || (left ? startsWordAt(left, left.length) : isAtStart) ? left + right : `${left} ${right}`;

/** A fragment whose words have gone goes in brackets, so that a stray 10 is not read as another drug's dose. */
function setApart(text: string): string {
  const own = text.trim();
  const standsAlone = MARK_TABLE[lastMarkIn(own.slice(-1))].endsSentence || own.includes("\n") || own.startsWith("[");
  return standsAlone ? text : `[${own}]${text.slice(text.trimEnd().length)}`;
}

/** Adds a hold's text to the landings. Of two in one gap, the first closes the word before it. */
function land(landings: Landing[], next: Draft, place: Place, own: string, range: Range, wasAtStart: boolean): void {
  const open = (landings.at(-1)?.last ?? -2) + 1 >= place.first ? landings.pop() : undefined;
  const sharesGap = open !== undefined && open.last >= place.first;
  const lead = (open?.text ?? "") + (place.isLoose && !sharesGap ? partText(next, place.first) : "");
  const followsNoWord = place.isLoose || sharesGap || (place.first === 0 && !wasAtStart);
  const needsSpace = isGap(place.first) && place.first > 0 && !endsWordAt(own, 0);
  const body = own.replace(CLOSING, "");
  const first = open?.first ?? place.first;
  const text = followsNoWord
    ? spaced(lead, place.isLoose ? setApart(body) : body, first === 0)
    : lead + (needsSpace ? " " : "") + own;
  landings.push({
    first,
    last: Math.max(open?.last ?? 0, place.last),
    adrift: open?.adrift || place.adrift,
    text,
    sources: [...(open?.sources ?? []), { ...range, end: text.length }],
  });
}

/** Text that ended the report may now have a word after it, and must not run into that. */
function toCorrection(next: Draft, { first, last, text, adrift }: Landing): Correction {
  const [from, to] = [next.edges[first], next.edges[last + 1]];
  const upToEnd = next.text.slice(Math.max(0, from - 2), from) + text;
  const runsOn = isGap(last) && last < gapBefore(next.words.length) && !startsWordAt(upToEnd, upToEnd.length);
  return { from, to, text: runsOn ? `${text} ` : text, adrift };
}

/** The offset in the next draft's text that answers to one in the old. */
function followInDraft({ old, next, pairs }: Passage, offset: number): number {
  const part = partAt(old, offset);
  const pair = isGap(part) ? undefined : pairs[wordOfPart(part)];
  const target = pair ? partOfWord(pair.next.from) : gapBefore(nextIndexOf(pairs, wordOfPart(part)));
  return Math.min(next.edges[target] + offset - old.edges[part], next.edges[target + 1]);
}

/** Her items and the draft's were each numbered without the other's. If both counted rightly, so must the two together. */
function changesToCount(before: Revision, merged: Revision): Change[] {
  const changes = merged.corrections.length > 0 ? recount(merged.text) : [];
  if (changes.length === 0 || recount(before.text).length > 0 || recount(merged.draft.text).length > 0) return [];
  // A change to text that is adrift would settle it unseen.
  const adrift = reversals(merged).filter((_, i: number) => merged.corrections[i].adrift);
  const isAdrift = ({ from, to }: Range): boolean => adrift.some((own: Range) => own.from < to && from < own.to);
  return changes.some(isAdrift) ? [] : changes;
}

/**
 * Puts a new draft under the person's work, after a change of the dictation or of the options. What she wrote
 * stays, letter for letter, and so do her deletions; only a list's numbers may count on. Where the dictation changed
 * under it, it is also `adrift`.
 *
 * `replaced` is the stretch of the old dictation that was typed or pasted over, if that is known. A correction
 * there is adrift even if the new words are the same, for they may be another patient's.
 */
export function redraft(revision: Revision, next: Draft, replaced?: Range): Redrafted {
  const old = revision.draft;
  const wasReplaced = (word: number): boolean =>
    replaced !== undefined && replaced.from <= old.words[word].start && old.words[word].end <= replaced.to;
  const passage: Passage = { ...align(old, next), old, next, wasReplaced };

  const landings: Landing[] = [];
  for (const hold of holdsOf(revision, next, passage.pairs)) {
    const range = rangeOf(revision, hold);
    const own = revision.text.slice(range.from, range.to);
    const place = placeOf(passage, hold, own);
    if (place) land(landings, next, place, own, range, hold.first === 0);
  }
  const corrections = landings.map((landing: Landing): Correction => toCorrection(next, landing));

  const changed = changeBetween(old.input, next.input, replaced);
  const accepted = revision.accepted.flatMap((one: Accepted): Accepted | [] => {
    if (one.end <= changed.from) return one;
    const growth = growthOf(changed);
    return one.start >= changed.to ? { ...one, start: one.start + growth, end: one.end + growth } : [];
  });
  const result: Revision = {
    draft: next,
    text: corrections.reduceRight(applyChange, next.text),
    corrections,
    accepted,
  };

  function follow(position: number): number {
    for (const [i, { sources }] of landings.entries()) {
      const source = sources.find(({ from, to }: Range): boolean => from <= position && position <= to);
      if (source) return reversals(result)[i].from + Math.max(0, source.end - (source.to - position));
    }
    return fromDraft(result, followInDraft(passage, mapPosition(reversals(revision), position, -1)), -1);
  }
  const counting = changesToCount(revision, result);
  return { revision: revise(result, ...counting), follow: (position) => mapPosition(counting, follow(position), 1) };
}
