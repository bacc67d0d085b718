import { type Draft, withChanges } from "@medpunct/language";
import { spokenForm } from "@medpunct/normalize";
import type { Alternative, Edit } from "@medpunct/report";
import type { Lexicon, Mending, MendOptions } from "@medpunct/terms";
import { mayBeTag } from "./non-speech.js";
import { mergeReports, saidOf, textOf, withMend } from "./notes.js";

/** The edits that write `text` in place of some words. */
function replacing(words: readonly Draft[], text: string): Alternative {
  const last = words.length - 1;
  return {
    text,
    edits: words.map(({ start }, i: number): [number, Edit] => [start, { text: i === last ? text : "" }]),
  };
}

/** A drafted word for each word of `text`. They share out the heard words' place in the input. */
function draftsFor(from: readonly Draft[], text: string): Draft[] {
  const [first, last] = [from[0], from[from.length - 1]];
  const words = text.split(" ");
  const offsetOf = (i: number): number => first.start + Math.round(((last.end - first.start) * i) / words.length);
  return words.map((word: string, i: number): Draft => {
    const opening = i === 0 ? {} : ({ lead: "", breakBefore: "NONE", boundary: false } as const);
    const closing = i === words.length - 1 ? last : ({ trail: "", mark: "NONE" } as const);
    const own = { text: word, start: offsetOf(i), end: offsetOf(i + 1), token: { text: spokenForm(word) } };
    return withChanges(first, {
      ...opening,
      ...own,
      trail: closing.trail,
      mark: closing.mark,
      last: last.last,
      notes: undefined,
    });
  });
}

/** The words that a mending writes, each with what was heard. */
export function mended({ from, text = "", doubt, candidates, isName }: Mending<Draft>, lexicon: Lexicon): Draft[] {
  const drafts = draftsFor(from, text);
  const spoken = textOf(from);
  const earlier = from.map((word: Draft) => word.notes?.mend?.report).reduce(mergeReports, {});
  const listed = doubt && {
    review: doubt.reason,
    severity: doubt.severity,
    candidates,
    alternative: replacing(drafts, spoken),
  };
  const focus = Math.max(
    0,
    drafts.findIndex((draft: Draft): boolean => lexicon.kindOf(draft.text) === "drug"),
  );
  return drafts.map((draft: Draft, i: number): Draft => {
    const report = i === focus ? mergeReports(listed, earlier) : undefined;
    return withMend(draft, { spoken, report, isName, ...(drafts.length === 1 && { said: from.flatMap(saidOf) }) });
  });
}

/** The words as they were heard. The longest carries the doubt, since it is likeliest to be the term. */
function listed({ from, doubt, candidates = [] }: Mending<Draft>): Draft[] {
  const focus = from.reduce((longest, word): Draft => (word.text.length > longest.text.length ? word : longest));
  const alternative = candidates.length > 0 ? replacing(from, candidates[0]) : undefined;
  const report = { review: doubt?.reason, severity: doubt?.severity, alternative, candidates };
  return from.map((word: Draft): Draft => (word === focus ? withMend(word, { report }) : word));
}

/** Makes the stage that mends misheard terms, and lists those that it cannot. */
export function createTermMender(lexicon: Lexicon, options: MendOptions): (drafts: Draft[], atEnd: boolean) => Draft[] {
  const mender = lexicon.createMender<Draft>(options);
  return (drafts, atEnd) => {
    const out: Draft[] = [];
    for (const mending of mender(drafts, atEnd)) {
      const [word] = mending.from;
      if (word.lead && mayBeTag(word))
        out.push(withMend(word, { report: { review: "misheard", severity: "high" } }), ...mending.from.slice(1));
      else if (mending.text !== undefined) out.push(...mended(mending, lexicon));
      else if (mending.doubt) out.push(...listed(mending));
      else out.push(mending.isName ? withMend(word, { isName: true }) : word);
    }
    return out;
  };
}
