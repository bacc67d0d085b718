import type { Decision, Draft } from "@medpunct/language";
import { CASES, type Case, MARKS, type Mark } from "@medpunct/tagger";
import { type Lexeme, lexemeOf } from "./lexemes.js";

/** The words from the one being written on. Rules look ahead through this, and never past `limit`. */
export interface View {
  drafts: readonly Draft[];
  i: number;
  limit: number;
  /** The lexemes of this word and the next, which nearly every rule asks for. */
  own: Lexeme;
  next: Lexeme;
  /** The mark that the word at this index gets, short of what a later heading or close may force. */
  decide(at: number): Decision;
}

export const draftAt = ({ drafts, i, limit }: View, ahead: number): Draft | undefined =>
  i + ahead < limit ? drafts[i + ahead] : undefined;

export function lexemeAt(view: View, ahead: number): Lexeme {
  if (ahead === 0) return view.own;
  return ahead === 1 ? view.next : lexemeOf(draftAt(view, ahead)?.text ?? "");
}

export const spokenAt = (view: View, ahead: number): string => lexemeAt(view, ahead).spoken;

/** Points the view at word `i`. */
export function moveTo(view: View, drafts: readonly Draft[], i: number, limit: number): void {
  view.drafts = drafts;
  view.i = i;
  view.limit = limit;
  view.own = view.next.written === drafts[i].text ? view.next : lexemeOf(drafts[i].text);
  view.next = lexemeOf(draftAt(view, 1)?.text ?? "");
}

export const markProbability = (draft: Draft | undefined, mark: Mark): number =>
  draft?.rows?.marks[draft.row * MARKS.length + MARKS.indexOf(mark)] ?? Number(mark === "NONE");

export const caseProbability = (draft: Draft | undefined, tag: Case): number =>
  draft?.rows?.case?.[draft.row * CASES.length + CASES.indexOf(tag)] ?? Number(tag === "LOWER");

/** Phrases, looked up by their words. */
export interface PhraseBook<T> {
  /** The longest that starts `ahead` words on and has no mark of the input inside it. */
  find(view: View, ahead?: number): { size: number; value: T } | undefined;
  get(phrase: string): T | undefined;
}

export function createPhraseBook<T>(entries: Iterable<readonly [string, T]>): PhraseBook<T> {
  const values = new Map<string, T>();
  const longest = new Map<string, number>();
  for (const [phrase, value] of entries) {
    const words = phrase
      .trim()
      .split(/\s+/)
      .map((word: string): string => lexemeOf(word.replace(/[:,]$/, "")).spoken);
    values.set(words.join(" "), value);
    longest.set(words[0], Math.max(words.length, longest.get(words[0]) ?? 0));
  }
  return {
    get: (phrase: string): T | undefined => values.get(phrase),
    find(view, ahead = 0) {
      const most = longest.size > 0 ? (longest.get(spokenAt(view, ahead)) ?? 0) : 0;
      let found: { size: number; value: T } | undefined;
      for (let size = 1, phrase = ""; size <= most; size++) {
        const draft = draftAt(view, ahead + size - 1);
        if (!draft || (size > 1 && draft.boundary)) break;
        phrase += (size > 1 ? " " : "") + lexemeOf(draft.text).spoken;
        if (values.has(phrase)) found = { size, value: values.get(phrase) as T };
        if (draft.trail) break;
      }
      return found;
    },
  };
}
