import type { Edit, Removed } from "@medpunct/report";
import { type Break, type Case, type FineMark, MARK_TABLE } from "@medpunct/tagger";
import { type Change, changeBetween, type Range } from "./changes.js";
import { changesForEdits } from "./edits.js";
import { type PlacedWord, wordsOf } from "./layout.js";
import { accept, checksOf } from "./review.js";
import { type Revision, revise } from "./revision.js";
import { bareWords, MARKS, NO_BREAK_SPACES, QUOTES } from "./spacing.js";

/** The marks that end a word, inside any closing quote. */
const LAST_MARKS = new RegExp(`[${NO_BREAK_SPACES}]?[${MARKS}]+(?=[${QUOTES}]*$)`);
const SPACES: Readonly<Record<Break, string>> = { NONE: " ", LINE: "\n", PARAGRAPH: "\n\n" };

/** The word without its brackets and marks. */
function coreOf({ from, word }: PlacedWord): Range {
  const start = from + Math.max(0, word.written.indexOf(word.text));
  return { from: start, to: start + word.text.length };
}

/** The least change that makes a range read as `wanted`. */
function rewrite(text: string, { from, to }: Range, wanted: string): Change[] {
  const change = changeBetween(text.slice(from, to), wanted);
  return text.slice(from, to) === wanted ? [] : [{ ...change, from: from + change.from, to: from + change.to }];
}

const capitalised = (text: string): string => text.replace(/\p{L}/u, (letter: string) => letter.toUpperCase());

/** The next word as the draft would write it after this edit. A word of the person's own stays as she typed it. */
function caseAfter(revision: Revision, placed: PlacedWord, edit: Edit): Change[] {
  const { words, drafter } = revision.draft;
  const next = wordsOf(revision).find(({ from }: PlacedWord): boolean => from > placed.from);
  if (!next) return [];
  const isItsOwn = ({ start, text }: PlacedWord["word"]): boolean =>
    start === next.word.start && text.toLowerCase() === next.word.text.toLowerCase();
  const index = words.findIndex(isItsOwn);
  if (index < 1) return [];
  const wanted = drafter.report({ edits: new Map([[words[index - 1].start, edit]]) }).words.find(isItsOwn)?.text;
  // Only the first letter follows: a heading that the edit would make or unmake is for the person to ask for.
  return wanted?.slice(1) === next.word.text.slice(1) ? rewrite(revision.text, coreOf(next), wanted) : [];
}

/** The changes that give a word this mark, and the next word the capital that goes with it. */
export function changesForMark(revision: Revision, placed: PlacedWord, mark: FineMark): Change[] {
  const { text } = revision;
  const tail = { from: coreOf(placed).to, to: placed.to };
  const hasOwnDot = mark === "PERIOD" && text[tail.from - 1] === "." && !/[)\]]/.test(text.slice(tail.from, tail.to));
  const glyph = hasOwnDot ? "" : MARK_TABLE[mark].glyph;
  const marks = text.slice(tail.from, tail.to);
  const wanted = LAST_MARKS.test(marks) ? marks.replace(LAST_MARKS, glyph) : marks + glyph;
  const next = placed.word.break === "NONE" ? caseAfter(revision, placed, { mark }) : [];
  return [...rewrite(text, tail, wanted), ...next];
}

export function changesForCase(revision: Revision, placed: PlacedWord, letterCase: Case): Change[] {
  const { text } = placed.word;
  const lower = text.toLowerCase();
  const wanted = letterCase === "UPPER" ? text.toUpperCase() : letterCase === "CAPITAL" ? capitalised(lower) : lower;
  return rewrite(revision.text, coreOf(placed), wanted);
}

/** The changes that put this break after a word, or with `NONE` run the next line on. */
export function changesForBreak(revision: Revision, placed: PlacedWord, kind: Break): Change[] {
  const space = { from: placed.to, to: placed.to + placed.word.after.length };
  if (kind === "NONE") return placed.word.break === "NONE" ? [] : rewrite(revision.text, space, SPACES.NONE);
  return [...rewrite(revision.text, space, SPACES[kind]), ...caseAfter(revision, placed, { break: kind })];
}

/** One rewrite or removal that can be taken back. */
export interface Rewrite {
  /** The words of the dictation that would come back. */
  readonly said: string;
  /** Set if they were removed beside the word, and not rewritten as it. */
  readonly removed?: Removed;
}

function hasComeBack({ text }: Revision, { from, to, word }: PlacedWord, removed: Removed): boolean {
  const reach = (word.removed ?? []).reduce((sum: number, one: Removed): number => sum + one.text.length + 3, 0);
  const near = removed.start < word.start ? text.slice(Math.max(0, from - reach), from) : text.slice(to, to + reach);
  return ` ${bareWords(near)} `.includes(` ${bareWords(removed.text)} `);
}

/** What was rewritten as this word or removed beside it, and has not been taken back or typed over. */
export function rewritesOf(revision: Revision, placed: PlacedWord): Rewrite[] {
  const { spoken, removed = [], text } = placed.word;
  if (placed.index === undefined) return [];
  return [
    ...(spoken !== undefined && spoken !== text ? [{ said: spoken }] : []),
    ...removed
      .filter((one: Removed): boolean => revision.corrections.length === 0 || !hasComeBack(revision, placed, one))
      .map((one: Removed): Rewrite => ({ said: one.text, removed: one })),
  ];
}

function changesToSaid(revision: Revision, placed: PlacedWord, { said, removed }: Rewrite): Change[] {
  const { word, from } = placed;
  // A command's mark or break goes when its words come back, which only the drafter can work out.
  const isAlone = (word.removed?.length ?? 0) + Number(word.spoken !== undefined) === 1;
  const isCommand = removed ? removed.reason === "command" : word.role === "item";
  const decided = isAlone && isCommand ? changesForEdits(revision, [[word.start, { asSaid: true }]]) : [];
  if (decided.length > 0) return decided;

  const previous = wordsOf(revision).findLast(({ to }: PlacedWord): boolean => to < from)?.word;
  const opensSentence = previous?.break !== "NONE" || previous.mark === "COLON" || previous.mark === "PERIOD";
  const opening = opensSentence ? capitalised(said) : said;
  const core = coreOf(placed);
  if (!removed) return [{ ...core, text: opening }];
  if (removed.start < word.start) return [{ from, to: from, text: `${opening} ` }];
  return [{ from: core.to, to: core.to, text: ` ${said}` }];
}

/** The revision with one rewrite or removal taken back, and no other. A doubt about it is then settled. */
export function takeBack(revision: Revision, placed: PlacedWord, rewrite: Rewrite): Revision {
  const isLast = rewritesOf(revision, placed).length === 1;
  const doubts = checksOf(revision).filter(
    ({ word, index }): boolean => isLast && index === placed.index && word?.review === "removal",
  );
  return revise(accept(revision, ...doubts), ...changesToSaid(revision, placed, rewrite));
}
