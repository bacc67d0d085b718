import type { Edit } from "@medpunct/report";
import { applyChange, type Change, changesBetween } from "./changes.js";
import { type Draft, draftOf, gapBefore, partOfWord } from "./draft.js";
import { redraft } from "./redraft.js";
import { type Correction, fromDraft, type Revision } from "./revision.js";

/** What follows from an edit, such as a heading's capitals, is taken over for this many words each way. */
const REACH = 6;

/** The drafts that the last few edits gave, since the same are asked for again after each keystroke. */
const previews = new WeakMap<Draft, Map<string, WeakRef<Draft>>>();

function previewOf(draft: Draft, edits: ReadonlyMap<number, Edit>): Draft {
  const [known, key] = [previews.get(draft) ?? new Map<string, WeakRef<Draft>>(), JSON.stringify([...edits])];
  const preview = known.get(key)?.deref() ?? draftOf(draft.input, draft.drafter, edits);
  previews.set(draft, known.set(key, new WeakRef(preview)));
  return preview;
}

/**
 * The changes to the text that these edits of the draft's words come to, with the capitals and breaks that follow
 * from them. They leave the person's own text alone, except inside the edited words.
 */
export function changesForEdits(revision: Revision, edits: Iterable<readonly [number, Edit]>): Change[] {
  const { draft } = revision;
  const byStart = new Map(edits);
  const edited = draft.words.flatMap(({ start }, i: number): number | [] => (byStart.has(start) ? i : []));
  if (edited.length === 0) return [];
  const isInside = ({ from, to }: Correction): boolean =>
    from < to && edited.some((i: number) => draft.edges[partOfWord(i)] <= from && to <= draft.edges[gapBefore(i + 1)]);
  const corrections = revision.corrections.filter((correction: Correction): boolean => !isInside(correction));
  const text = corrections.reduceRight(applyChange, draft.text);
  const wanted = redraft({ ...revision, corrections, text }, previewOf(draft, byStart)).revision.text;

  const from = fromDraft(revision, draft.offsets[Math.max(0, edited[0] - REACH)], -1);
  const last = Math.min(draft.words.length, edited[edited.length - 1] + 1 + REACH);
  const to = fromDraft(revision, draft.offsets[last], 1);
  return changesBetween(revision.text, wanted).filter((change: Change) => change.to >= from && change.from <= to);
}
