import { readWords } from "@medpunct/normalize";
import { createPlaceReader, featuresOf, LONGEST_SPAN, type Proposal, type Sources } from "@medpunct/terms/fitting";
import { alignWords } from "./align.js";
import { comparable, comparableWords, type Hearing } from "./heard.js";

/** One reading of a span, and whether it is what was said. */
export interface Option {
  sort: Proposal["span"]["sort"];
  features: Record<string, number>;
  isRight: boolean;
}

/** Every reading that takes in one heard word. Where none is right, the word is best left. */
export type Choice = Option[];

/** Words each side of a span that are compared with what was said. */
const MARGIN = 2;

/** Makes a test of whether a reading of the words from `from` turns them, all of them, into what was said. */
function createJudge(
  heard: readonly string[][],
  said: readonly string[],
): (from: number, proposal: Proposal) => boolean {
  const flat = heard.flat();
  const starts = [0];
  for (const parts of heard) starts.push(starts[starts.length - 1] + parts.length);
  const saidAt = new Array<number>(flat.length + 1).fill(said.length);
  let next = 0;
  for (const [i, j] of alignWords(flat, said).links) {
    if (i !== undefined) saidAt[i] = j ?? next;
    if (j !== undefined) next = j + 1;
  }
  return (from, { span, match }) => {
    const [start, end] = [starts[from], starts[from + span.slots.length]];
    const [left, right] = [Math.max(0, start - MARGIN), Math.min(flat.length, end + MARGIN)];
    const [wanted, reading] = [said.slice(saidAt[left], saidAt[right]), comparable(match.text)];
    if (!reading.every((word: string): boolean => wanted.includes(word))) return false;
    const mended = [...flat.slice(left, start), ...reading, ...flat.slice(end, right)];
    const gain = alignWords(flat.slice(left, right), wanted).total - alignWords(mended, wanted).total;
    return gain > 0 && gain >= alignWords(flat.slice(start, end), reading).total;
  };
}

/** The choices that mending faces in a text. Without `spoken`, every word of it is right. */
export function choicesOf({ heard, spoken }: Pick<Hearing, "heard"> & Partial<Hearing>, sources: Sources): Choice[] {
  const words = readWords(heard);
  const parts = words.map(({ text }): string[] => comparable(text));
  const isRight = spoken === undefined ? (): boolean => false : createJudge(parts, comparableWords(spoken));
  const choices = words.map((): Choice => []);
  for (const [from, { proposals, isName }] of createPlaceReader(sources, LONGEST_SPAN)(words, true).entries()) {
    for (const proposal of isName ? [] : proposals) {
      const { span, match } = proposal;
      const features = featuresOf(span, match, sources.vocabulary);
      const option: Option = { sort: span.sort, features, isRight: isRight(from, proposal) };
      for (let i = from; i < from + span.slots.length; i++) choices[i].push(option);
    }
  }
  return choices.filter((choice: Choice): boolean => choice.length > 0);
}
