import {
  type MarkScores,
  type ReportScores,
  scoreCharacters,
  scoreReport,
  withoutJapaneseMarks,
} from "@medpunct/evaluate";
import { type LabelledWord, readWords, spokenForm } from "@medpunct/normalize";
import type { PunctuateOptions, Punctuator, Segment } from "@medpunct/pipeline";
import type { Document } from "./corpus/documents.js";

/** Gold words as a recogniser would give them. Times are made up to leave the recorded pauses between words. */
function asSpoken(words: readonly LabelledWord[]): Segment[] {
  let clock = 0;
  return words.map(({ text, pause }): Segment => {
    const segment = {
      text: spokenForm(text) || text,
      startTime: clock,
      endTime: pause === undefined ? undefined : clock,
    };
    clock += pause ?? 0;
    return segment;
  });
}

/** The medical paper's protocol: all documents go in as one lower-case stream, with no hint of where anything ends. */
export async function evaluateEnglish(
  punctuator: Punctuator,
  documents: readonly Document[],
  options?: PunctuateOptions,
): Promise<ReportScores> {
  // A table's word may carry a bracket or a quote, which is no part of the word in a report.
  const gold = documents.flatMap(({ words }) =>
    words.map((word: LabelledWord): LabelledWord => ({ ...word, text: readWords(word.text)[0]?.text || word.text })),
  );
  const { words } = await punctuator.punctuate(asSpoken(gold), options);
  return scoreReport(
    gold,
    words.map((word) => ({ ...word, text: word.text || word.written })),
  );
}

/** Each document goes in on its own, less its marks and line breaks, and is scored by character position. */
export async function evaluateJapanese(
  punctuator: Punctuator,
  texts: readonly string[],
  options?: PunctuateOptions,
): Promise<MarkScores> {
  let predicted = "";
  for (const text of texts) predicted += (await punctuator.punctuate(withoutJapaneseMarks(text), options)).text;
  return scoreCharacters(texts.join(""), predicted);
}
