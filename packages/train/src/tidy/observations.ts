import { ENGLISH } from "@medpunct/english";
import type { Draft } from "@medpunct/language";
import { createSignReader, type Signs, signsOf } from "@medpunct/mend/fitting";
import { readLabels } from "@medpunct/normalize";
import { CASES, MARKS, type Tagger, type Token } from "@medpunct/tagger";
import { alignWords } from "./align.js";
import { comparable } from "./heard.js";

/** A word with what the input has at it, and the places in `MARKS` and `CASES` of what a typist wrote, where known. */
export interface Observation {
  token: Token;
  signs: Signs;
  mark?: number;
  case?: number;
}

/** The words of an input as `--tidy` would tag them, unmended. */
async function readSigns(input: string, tagger: Tagger): Promise<Draft[]> {
  const options = { spoken: true };
  let drafts = ENGLISH.createReader(options)(input, true);
  for (const stage of ENGLISH.createStages?.(tagger, options).stages ?? []) drafts = await stage(drafts, true);
  return createSignReader()(drafts, true).filter(({ token }: Draft): boolean => token !== undefined);
}

function caseOf(text: string, opensSentence: boolean): number {
  if (!/\p{Lu}/u.test(text)) return CASES.indexOf("LOWER");
  if (/^\p{Lu}\P{Lu}*$/u.test(text)) return CASES.indexOf(opensSentence ? "LOWER" : "CAPITAL");
  return CASES.indexOf(/\p{Ll}/u.test(text) ? "MIXED" : "UPPER");
}

/** Sets an input beside the report that was typed of it. */
export async function observe(input: string, written: string, tagger: Tagger): Promise<Observation[]> {
  const [drafts, labels] = [await readSigns(input, tagger), readLabels(written)];
  const [got, wanted] = [drafts, labels].map((words) => words.map(({ text }): string => comparable(text).join(" ")));
  const observations = drafts.map(
    (draft: Draft): Observation => ({ token: draft.token as Token, signs: signsOf(draft) }),
  );
  const { links } = alignWords(got, wanted);
  for (const [k, [i, j]] of links.entries()) {
    // Where a word was lost or added next, nobody can say which mark belongs here.
    if (i === undefined || j === undefined || links[k + 1]?.includes(undefined)) continue;
    observations[i].mark = MARKS.indexOf(labels[j].mark);
    const opens = j === 0 || labels[j - 1].mark === "PERIOD" || labels[j - 1].mark === "COLON";
    observations[i].case = caseOf(labels[j].text, opens);
  }
  return observations;
}

/** A recogniser keeps to one habit for about this many words, which is one of its windows. */
const STRETCH = 60;

export const stretchesOf = (words: readonly Observation[]): Observation[][] =>
  Array.from({ length: Math.ceil(words.length / STRETCH) }, (_, k: number) =>
    words.slice(k * STRETCH, (k + 1) * STRETCH),
  );
