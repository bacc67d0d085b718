import { type Draft, type Notes, withChanges } from "@medpunct/language";
import type { Removed } from "@medpunct/report";

type Report = NonNullable<Notes["report"]>;

export const textOf = (words: readonly Draft[]): string => words.map(({ text }: Draft): string => text).join(" ");
export const wholeOf = ({ lead, text, trail }: Draft): string => lead + text + trail;

/** Adds to what mending has noted of a word. Rewriting comes next, so it is kept apart until `settle`. */
export function withMend(draft: Draft, mend: NonNullable<Notes["mend"]>): Draft {
  const earlier = draft.notes?.mend;
  const report = mergeReports(earlier?.report, mend.report);
  return withChanges(draft, { notes: { ...draft.notes, mend: { ...earlier, ...mend, report } } });
}

/** Both lists of removed words, and the graver reason to look: the first, where they are as grave. */
export function mergeReports(first: Report = {}, second: Report = {}): Report {
  const removed = [...(first.removed ?? []), ...(second.removed ?? [])].sort((a, b) => a.start - b.start);
  const isSecond = !first.review || (first.severity !== "high" && second.severity === "high");
  const { review, severity, alternative, candidates } = isSecond ? second : first;
  return {
    ...(removed.length > 0 && { removed }),
    ...((first.inserted || second.inserted) && { inserted: true }),
    ...(review && { review, severity, alternative }),
    ...(candidates && { candidates }),
  };
}

/** The input's words that a draft stands for. */
export const saidOf = (draft: Draft): readonly Draft[] => draft.notes?.mend?.said ?? [draft];

/** Words that are to go, why, and whether they could be content. */
export interface Removal {
  words: readonly Draft[];
  reason: Removed["reason"];
  isListed: boolean;
}

/** The word with a record of what was removed beside it. */
export function withRemoval(draft: Draft, { words, reason, isListed }: Removal): Draft {
  const said = [...saidOf(draft), ...words.flatMap(saidOf)].sort((a, b) => a.start - b.start);
  const text = reason === "noise" ? words.map(wholeOf).join(" ") : textOf(words);
  const own: Removed = { text, start: words[0].start, end: words[words.length - 1].end, reason };
  const removed = [own, ...words.flatMap((word: Draft) => word.notes?.mend?.report?.removed ?? [])];
  const alternative = { text: said.map(wholeOf).join(" "), edits: [[draft.start, { asSaid: true }] as const] };
  const report: Report = { removed, ...(isListed && { review: "removal", severity: "high", alternative }) };
  return withMend(draft, { said, report });
}
