import type { Style } from "@medpunct/model";
import type { ReportWord } from "@medpunct/report";
import { type Break, CASES, type Case, MARKS, type Mark, ROLE_TAGS } from "@medpunct/tagger";
import { BY_MODEL, type Decision, decideMark } from "../decide.js";
import type { Draft } from "../draft.js";
import type { Lexeme } from "../lexicon.js";
import { goesOnList, opensNumberedLine } from "../lists.js";
import type { DecideOptions } from "../options.js";
import type { Rules } from "../rules.js";
import type { State } from "./state.js";

/** What a step may look at: the state before a word, and the words from it up to `limit`. */
export interface Sight {
  readonly rules: Rules;
  readonly options: DecideOptions;
  readonly before: State;
  readonly drafts: readonly Draft[];
  readonly i: number;
  readonly limit: number;
  /** The lexemes of this word and the next, which nearly every step asks for. */
  readonly own: Lexeme;
  readonly next: Lexeme;
}

/** The same, once it is known whether the text here is punctuated and cased already. */
export interface View extends Sight {
  readonly isFinished: boolean;
  readonly isTyped: boolean;
  readonly leastForPeriod: number;
}

export const draftAt = ({ drafts, i, limit }: Sight, ahead: number): Draft | undefined =>
  i + ahead < limit ? drafts[i + ahead] : undefined;

export const ownDraft = ({ drafts, i }: Sight): Draft => drafts[i];

export function lexemeAt(sight: Sight, ahead: number): Lexeme {
  if (ahead === 0) return sight.own;
  return ahead === 1 ? sight.next : sight.rules.lexemeOf(draftAt(sight, ahead)?.text ?? "");
}

export const spokenAt = (sight: Sight, ahead: number): string => lexemeAt(sight, ahead).spoken;

/** The spoken forms of `size` words from this one on. */
export const phraseAt = (sight: Sight, size: number): string =>
  Array.from({ length: size }, (_, ahead: number): string => spokenAt(sight, ahead)).join(" ");

/** The word that was written `back` words ago, if it is still recalled. */
export const wordBefore = ({ before: { recent } }: Sight, back: number = 1): ReportWord | undefined =>
  back <= recent.length ? recent[recent.length - back] : undefined;

export const lexemeBefore = (sight: Sight, back: number = 1): Lexeme =>
  sight.rules.lexemeOf(wordBefore(sight, back)?.text ?? "");

export const breakBefore = (sight: Sight): Break => wordBefore(sight)?.break ?? "PARAGRAPH";

/** Whether a sentence must end before this word. A line of a signature, or with a list's next number, is no accident of wrapping. */
export function isBoundary({ before: { outline } }: Sight, draft: Draft): boolean {
  if (draft.boundary || draft.breakBefore === "NONE") return draft.boundary;
  return outline.signature > 0 || (opensNumberedLine(draft) && goesOnList(draft.text, outline.listNumber));
}

/** What it takes to add a mark to text that a person or a recogniser has punctuated. */
const WHEN_SURE: Style = { thresholds: { COLON: 0.94, COMMA: 0.94, PERIOD: 0.94 } };

/** The mark of the word `ahead` words on, short of what a heading or another rule may force. */
export function markAt(view: View, ahead: number): Decision {
  const { rules, drafts, i, limit } = view;
  // One dot may be an abbreviation's and a sentence's, so there the input does not tell.
  const style = view.isFinished && !drafts[i + ahead].text.endsWith(".") ? WHEN_SURE : rules.style;
  const decision = decideMark(drafts, i + ahead, limit, style, rules.isJoined, (draft: Draft) =>
    isBoundary(view, draft),
  );
  return view.leastForPeriod > 0 && decision === BY_MODEL.PERIOD ? insideStretch(view, ahead) : decision;
}

/** The model's period, or its next choice where the input's marks speak against one. */
function insideStretch(view: View, ahead: number): Decision {
  const words = view.drafts.slice(view.i, view.i + ahead + 1);
  const draft = words[ahead];
  const isPast = words.some(({ mark }: Draft): boolean => mark !== "NONE");
  if (isPast || markProbability(draft, "PERIOD") >= view.leastForPeriod) return BY_MODEL.PERIOD;
  return !view.isFinished && markProbability(draft, "COMMA") > markProbability(draft, "NONE")
    ? BY_MODEL.COMMA
    : BY_MODEL.NONE;
}

export const markProbability = (draft: Draft | undefined, mark: Mark): number =>
  draft?.rows?.marks[draft.row * MARKS.length + MARKS.indexOf(mark)] ?? Number(mark === "NONE");

export const roleProbability = (draft: Draft | undefined, tag: (typeof ROLE_TAGS)[number]): number =>
  draft?.rows?.role?.[draft.row * ROLE_TAGS.length + ROLE_TAGS.indexOf(tag)] ?? Number(tag === "TEXT");

export const caseProbability = (draft: Draft | undefined, tag: Case): number =>
  draft?.rows?.case?.[draft.row * CASES.length + CASES.indexOf(tag)] ?? Number(tag === "LOWER");
