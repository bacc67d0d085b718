import type { Alternative, Edit, ReportWord, Severity } from "@medpunct/report";
import { applyChange, type Change, growthOf, type Range } from "./changes.js";
import { gapBefore, wordIndexAt } from "./draft.js";
import { changesForEdits } from "./edits.js";
import { findMovedWord, findWord } from "./finding.js";
import { type Accepted, type Correction, type Revision, reversals, revise } from "./revision.js";
import { hasWords, leadingMarks, marksAt } from "./spacing.js";

/** Something that waits for a person's check. The range is in the revision's text. */
export interface Check extends Range {
  readonly severity: Severity;
  /** The drafted word that is in doubt. Without one, this is the person's own text, and it is adrift. */
  readonly word?: ReportWord;
  /** The index of that word in the draft, or of that correction. */
  readonly index: number;
  /** Its place in the dictation, which typing in the report does not move. */
  readonly start: number;
}

/** Another way to write what is being checked. */
export interface Reading {
  /** The words that will stand there, exactly. Empty if the change only takes text out. */
  readonly text: string;
  /** The words that stand there now. */
  readonly insteadOf: string;
  readonly changes: readonly Change[];
}

const changesOnlyMarks = ({ text, asSaid, case: letterCase }: Edit): boolean =>
  text === undefined && !asSaid && !letterCase;

function isAboutMark({ alternative }: ReportWord): boolean {
  const edits = alternative?.edits ?? [];
  return edits.length > 0 && edits.every(([, edit]): boolean => changesOnlyMarks(edit));
}

/** What a person accepts. If a redraft changes it, she is asked again. */
const seenOf = (word: ReportWord): string =>
  `${word.review} ${word.review === "case" ? word.text : word.text.toLowerCase()} ${isAboutMark(word) ? word.mark : ""}`;

function checkOfWord(revision: Revision, index: number): Check | undefined {
  const { draft, text } = revision;
  const word = draft.words[index];
  const inPlace = findWord(revision, index);
  const range = inPlace ?? (word.severity === "high" ? findMovedWord(revision, index) : undefined);
  if (!range) return undefined;
  const check = { ...range, severity: word.severity ?? "low", word, index, start: word.start };
  if (!isAboutMark(word)) return check;
  const marks = marksAt(text, range.to);
  const isDecided = marks !== marksAt(draft.text, draft.edges[gapBefore(index + 1)]);
  return isDecided ? undefined : { ...check, to: range.to + marks.length };
}

/** Where each correction shows in the text, less the marks and space that it shares with the draft. */
export function ownRanges(revision: Revision): Range[] {
  return reversals(revision).map(({ from, to, text: drafted }: Change): Range => {
    const own = revision.text.slice(from, to);
    const closing = leadingMarks(drafted);
    const rest = own.startsWith(`${closing} `) || own.startsWith(`${closing}\n`) ? own.slice(closing.length) : own;
    const start = to - rest.trimStart().length;
    return { from: start, to: start + rest.trim().length };
  });
}

/** High risks first, and each kind in the order of the text. */
export const inOrder = (a: Pick<Check, "severity" | "start">, b: Pick<Check, "severity" | "start">): number =>
  Number(b.severity === "high") - Number(a.severity === "high") || a.start - b.start;

/** All that is still to be checked: doubts that were neither accepted nor typed over, and corrections adrift. */
export function checksOf(revision: Revision): Check[] {
  const accepted = new Set(revision.accepted.map(({ start, seen }: Accepted): string => `${start} ${seen}`));
  const checks: Check[] = [];
  for (const [index, word] of revision.draft.words.entries()) {
    const check = word.review && !accepted.has(`${word.start} ${seenOf(word)}`) && checkOfWord(revision, index);
    if (check) checks.push(check);
  }
  for (const [index, range] of ownRanges(revision).entries()) {
    const { adrift, from, to, text } = revision.corrections[index];
    // Where the dictation has come to say the same, there is nothing to choose between.
    if (!adrift || text === revision.draft.text.slice(from, to)) continue;
    const start = revision.draft.words[wordIndexAt(revision.draft, from)]?.start ?? 0;
    checks.push({ ...range, severity: "high", index, start });
  }
  return checks.sort(inOrder);
}

/** The revision with these checks settled as they stand. */
export function accept(revision: Revision, ...checks: readonly Check[]): Revision {
  const words = checks.flatMap(({ word }: Check): ReportWord | [] => word ?? []);
  const own = new Set(checks.flatMap(({ word, index }: Check): number | [] => (word ? [] : index)));
  return {
    ...revision,
    accepted: [
      ...revision.accepted,
      ...words.map((word) => ({ start: word.start, end: word.end, seen: seenOf(word) })),
    ],
    corrections: revision.corrections.map((one: Correction, i: number) =>
      own.has(i) ? { ...one, adrift: false } : one,
    ),
  };
}

/** The whole words that a stretch touches, or "" if it holds none. */
function wordsAround(text: string, { from, to }: Range): string {
  if (!hasWords(text.slice(from, to))) return "";
  let [start, end] = [from, to];
  while (/\S/.test(text[start]) && /\S/.test(text[start - 1] ?? "")) start--;
  while (/\S/.test(text[end - 1]) && /\S/.test(text[end] ?? "")) end++;
  return text.slice(start, end).trim();
}

/** Names changes by their outcome, from the first of them or the check to the last, so the name cannot be wrong. */
function readingOf(text: string, check: Range, changes: readonly Change[]): Reading {
  const [from, to] = [Math.min(check.from, changes[0].from), Math.max(check.to, changes[changes.length - 1].to)];
  const growth = changes.reduce((sum: number, change: Change): number => sum + growthOf(change), 0);
  return {
    text: wordsAround(changes.reduceRight(applyChange, text), { from, to: to + growth }),
    insteadOf: wordsAround(text, { from, to }),
    changes,
  };
}

/** The edits for each other reading of a word: its alternative's, and the same with each further candidate. */
function editsOf({ alternative, candidates = [], start }: ReportWord): Alternative["edits"][] {
  const edits = alternative?.edits ?? [];
  const withText = (text: string): Alternative["edits"] =>
    edits.map(([at, edit]) => [at, at === start ? { ...edit, text } : edit]);
  const writesCandidate = edits.some(([at, { text }]): boolean => at === start && Boolean(text));
  return [edits, ...(writesCandidate ? candidates.slice(1).map(withText) : [])];
}

/** The other readings that can be written, likeliest first. For text that is adrift, that is the draft's own. */
export function readingsOf(revision: Revision, check: Check): Reading[] {
  const isChange = ({ from, to, text }: Change): boolean => revision.text.slice(from, to) !== text;
  // A reading would be written where the draft has the word, and not where it was moved to.
  if (check.word && !findWord(revision, check.index)) return [];
  const choices = check.word
    ? editsOf(check.word).map((edits): Change[] => changesForEdits(revision, edits))
    : [[reversals(revision)[check.index]].filter(isChange)];
  return choices.flatMap((changes: Change[]) => (changes.length > 0 ? readingOf(revision.text, check, changes) : []));
}

/** The revision with a check settled by another reading. */
export const useReading = (revision: Revision, check: Check, { changes }: Reading): Revision =>
  revise(accept(revision, check), ...changes);
