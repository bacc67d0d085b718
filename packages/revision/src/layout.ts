import { type ReportWord, type StructuredReport, treeOf } from "@medpunct/report";
import { type Break, lastMarkIn, MARK_TABLE } from "@medpunct/tagger";
import { type Change, lastUpTo, mapPosition, type Range } from "./changes.js";
import { type Draft, gapBefore, partOfWord, wordIndexAt } from "./draft.js";
import { fromDraft, type Revision, reversals } from "./revision.js";
import { withRoles } from "./roles.js";
import { bareWords, CLOSERS, NO_BREAK_SPACES, OPENERS } from "./spacing.js";

/** A word of the report as it stands. The range is that of its `written` in the revision's text. */
export interface PlacedWord extends Range {
  readonly word: ReportWord;
  /** Its index in the draft, unless the person has changed it or wrote it herself. Its marks may be hers. */
  readonly index?: number;
}

/** Brackets, a word, its closing marks, and the space after it: "(", "twice", ")," and " " in "(twice), ". */
const TYPED_WORD = new RegExp(`(?=\\S)([${OPENERS}]*)(\\S*?)((?:[${NO_BREAK_SPACES}]?[${CLOSERS}])*)(?:(\\s+)|$)`, "g");

const breakOf = (space: string): Break => (["NONE", "LINE"] as const)[space.split("\n").length - 1] ?? "PARAGRAPH";

/** The runs of the draft's words that corrections touch, each from the word before, whose space they may change. */
function touchedRuns({ draft, corrections }: Revision): Range[] {
  const runs: Range[] = [];
  for (const correction of corrections) {
    const from = Math.max(0, wordIndexAt(draft, correction.from) - 1);
    const open = (runs.at(-1)?.to ?? -1) >= from ? runs.pop() : undefined;
    runs.push({ from: open?.from ?? from, to: wordIndexAt(draft, correction.to) + 1 });
  }
  return runs;
}

/** The drafted word nearest to a stretch of the draft's text, and whether the stretch lies on it. */
function originOf(draft: Draft, { from, to }: Range): { index: number; isUnder: boolean } {
  const near = wordIndexAt(draft, from);
  const reachesNext = from >= draft.edges[gapBefore(near + 1)] && to > draft.edges[partOfWord(near + 1)];
  const index = reachesNext && near + 1 < draft.words.length ? near + 1 : near;
  return { index, isUnder: from < draft.edges[gapBefore(index + 1)] && to > draft.offsets[index] };
}

/** What a word keeps of the one that it was typed over: its part in the report, and its time in the recording. */
const inherited = ({ heading, subheading, role, startTime, endTime }: ReportWord): Partial<ReportWord> => ({
  heading,
  subheading,
  role,
  startTime,
  endTime,
});

/** What the typed marks say of a word's end. */
function endingOf(marks: string): Pick<ReportWord, "mark" | "probability" | "stop" | "continues"> {
  const fine = lastMarkIn(marks);
  const { mark, endsSentence } = MARK_TABLE[fine];
  const stop = fine === mark ? undefined : (fine as ReportWord["stop"]);
  return { mark, probability: 1, stop, continues: (mark === "PERIOD" && !endsSentence) || undefined };
}

/** Reads the words of a run from the text. Each keeps what is known of the drafted word that it stands on. */
function readRun(revision: Revision, run: Range, back: readonly Change[]): PlacedWord[] {
  const { draft } = revision;
  const offset = fromDraft(revision, draft.offsets[run.from], -1);
  const stretch = revision.text.slice(offset, fromDraft(revision, draft.offsets[run.to], 1));
  let lastKept = -1;
  return Array.from(stretch.matchAll(TYPED_WORD), (match: RegExpExecArray): PlacedWord => {
    const [, lead, text, marks, after = ""] = match;
    const [from, written] = [offset + match.index, lead + text + marks];
    const [place, spacing] = [
      { from, to: from + written.length },
      { written, after, break: breakOf(after) },
    ];
    const { index, isUnder } = originOf(draft, {
      from: mapPosition(back, from + lead.length, -1),
      to: mapPosition(back, from + lead.length + text.length, 1),
    });
    const origin: ReportWord | undefined = draft.words[index];
    if (isUnder && index > lastKept && (origin.text === text || origin.written === written)) {
      lastKept = index;
      return { ...place, index, word: { ...origin, ...spacing, ...(origin.written !== written && endingOf(marks)) } };
    }
    const { start = 0, end = 0 } = origin ?? {};
    return { ...place, word: { ...(isUnder && inherited(origin)), text, start, end, ...spacing, ...endingOf(marks) } };
  });
}

function layOut(revision: Revision): PlacedWord[] {
  const { words, offsets } = revision.draft;
  const placed: PlacedWord[] = [];
  const back = reversals(revision);
  let index = 0;

  function copyUpTo(end: number): void {
    const growth = index === 0 ? 0 : fromDraft(revision, offsets[index], 1) - offsets[index];
    for (; index < end; index++) {
      const from = offsets[index] + growth;
      placed.push({ from, to: from + words[index].written.length, index, word: words[index] });
    }
  }

  for (const run of touchedRuns(revision)) {
    copyUpTo(run.from);
    for (const word of readRun(revision, run, back)) placed.push(word);
    index = run.to;
  }
  copyUpTo(words.length);
  return withRoles(placed);
}

/** Only the last layout is kept, since an undo history holds many revisions. */
let last: { revision: WeakRef<Revision>; placed: readonly PlacedWord[] } | undefined;

/** The words of the report as it stands, the person's among them. */
export function wordsOf(revision: Revision): readonly PlacedWord[] {
  if (last?.revision.deref() !== revision) last = { revision: new WeakRef(revision), placed: layOut(revision) };
  return last.placed;
}

/** The word that a caret is in or just after, or failing that the nearest before it on its line, or the next. */
export function wordAt(revision: Revision, position: number): PlacedWord | undefined {
  const words = wordsOf(revision);
  const index = lastUpTo(words.length, (i: number): number => words[i].from, position);
  const isOnItsLine = ({ from, to }: Range): boolean =>
    !revision.text.slice(Math.min(to, position), Math.max(from, position)).includes("\n");
  return words.slice(Math.max(0, index), index + 2).find(isOnItsLine);
}

/** The words that a selection holds any part of. */
export const wordsIn = (revision: Revision, { from, to }: Range): PlacedWord[] =>
  wordsOf(revision).filter((placed: PlacedWord): boolean => from < to && placed.from < to && from < placed.to);

/**
 * The stretch of the dictation that a selection was drafted from. There is none if it holds a person's own word, or
 * only part of what one stretch was written as, since to replace that would take more than she chose.
 */
export function dictationUnder(revision: Revision, selection: Range): Range | undefined {
  const chosen = wordsIn(revision, selection);
  const selected = revision.text.slice(selection.from, selection.to);
  const [first, last] = [chosen[0], chosen[chosen.length - 1]];
  if (!first || chosen.some(({ index }: PlacedWord): boolean => index === undefined)) return undefined;
  if (bareWords(selected) !== bareWords(revision.text.slice(first.from, last.to))) return undefined;
  const [from, to] = [first.word.start, last.word.end];
  const [before, after] = [(first.index as number) - 1, (last.index as number) + 1].map((i) => revision.draft.words[i]);
  return before?.end > from || after?.start < to ? undefined : { from, to };
}

/** The report as it stands, for any renderer of `@medpunct/report`. */
export function toReport(revision: Revision): StructuredReport & { text: string } {
  const words = wordsOf(revision).map(({ word }: PlacedWord): ReportWord => word);
  return { text: revision.text, words, tree: treeOf(words) };
}
