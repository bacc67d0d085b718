import { MedpunctError } from "@medpunct/tagger";
import { applyChange, type Change, growthOf, invert, mapPosition, type Range } from "./changes.js";
import { type Draft, NO_DRAFT } from "./draft.js";

/** A person's text in place of a stretch of the draft. */
export interface Correction extends Change {
  /** The dictation has changed under it, so it waits to be checked. */
  readonly adrift?: boolean;
}

/** A doubt that a person has settled: its word's place in the dictation, and what she saw there. */
export interface Accepted {
  readonly start: number;
  readonly end: number;
  readonly seen: string;
}

/** A draft with a person's work on it. It is never changed, so an earlier one serves for undo. */
export interface Revision {
  readonly draft: Draft;
  /** The report as it stands: the draft's text with the corrections made. */
  readonly text: string;
  /** In order, with offsets in the draft's text. No two touch. */
  readonly corrections: readonly Correction[];
  readonly accepted: readonly Accepted[];
}

export const createRevision = (draft: Draft = NO_DRAFT): Revision => ({
  draft,
  text: draft.text,
  corrections: [],
  accepted: [],
});

/** Where an offset of the draft's text lies in the revision's. */
export const fromDraft = ({ corrections }: Revision, offset: number, side: -1 | 1): number =>
  mapPosition(corrections, offset, side);

/** The changes that would take the corrections back, one for each, with offsets in the revision's text. */
export const reversals = ({ draft, corrections }: Revision): Change[] => invert(corrections, draft.text);

function checkRange({ from, to }: Range, text: string): void {
  if (!(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to <= text.length))
    throw new MedpunctError("BAD_INPUT", "A change must lie within the revision's text, with `from` at most `to`.");
}

function reviseOnce(revision: Revision, change: Change): Revision {
  checkRange(change, revision.text);
  const { draft, corrections } = revision;
  const own = reversals(revision);
  const first = own.filter(({ to }: Range): boolean => to < change.from).length;
  const end = own.filter(({ from }: Range): boolean => from <= change.to).length;
  const touched = own.slice(first, end);
  const from = Math.min(change.from, touched[0]?.from ?? Infinity);
  const to = Math.max(change.to, touched.at(-1)?.to ?? 0);
  const growthBefore = (count: number): number =>
    corrections.slice(0, count).reduce((sum: number, one: Correction): number => sum + growthOf(one), 0);
  const isTypedOver = (range: Range): boolean => range.from < change.to && change.from < range.to;

  const text = applyChange(revision.text, change);
  const merged: Correction = {
    from: from - growthBefore(first),
    to: to - growthBefore(end),
    text: text.slice(from, to + growthOf(change)),
    adrift: touched.some((range: Range, i: number) => corrections[first + i].adrift && !isTypedOver(range)),
  };
  const isVoid = merged.text === draft.text.slice(merged.from, merged.to);
  return { ...revision, text, corrections: corrections.toSpliced(first, end - first, ...(isVoid ? [] : [merged])) };
}

/**
 * The revision after a person's changes, which are made exactly as given and cause no other. Their offsets are
 * all in the revision's present text, and they must be in order.
 */
export const revise = (revision: Revision, ...changes: readonly Change[]): Revision =>
  changes.reduceRight(reviseOnce, revision);
