import {
  type EditRates,
  type MarkScores,
  type ReportScores,
  scoreCharacters,
  scoreEdits,
  scoreReport,
  withoutJapaneseMarks,
} from "@medpunct/evaluate";
import { type LabelledWord, readWords, spokenForm } from "@medpunct/normalize";
import type { PunctuateOptions, Punctuator, Segment } from "@medpunct/pipeline";
import { MedpunctError } from "@medpunct/tagger";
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

/** Each document goes in on its own, less its marks, and is scored by character position. */
async function evaluateByCharacter(
  punctuator: Punctuator,
  texts: readonly string[],
  withoutMarks: (text: string) => string,
  options?: PunctuateOptions,
): Promise<MarkScores> {
  let predicted = "";
  for (const text of texts) predicted += (await punctuator.punctuate(withoutMarks(text), options)).text;
  return scoreCharacters(texts.join(""), predicted);
}

/** Takes the marks off reports, restores them, and scores the result in the way of the punctuator's language. */
export function evaluateModel(
  punctuator: Punctuator,
  documents: readonly Document[],
  options?: PunctuateOptions,
): Promise<MarkScores> {
  const withoutMarks = punctuator.language?.withoutMarks;
  if (!withoutMarks) return evaluateEnglish(punctuator, documents, options);
  if (documents.some(({ text }) => text === undefined))
    throw new MedpunctError("BAD_INPUT", "Tables hold English words. Give text, Word or JSONL files.");
  return evaluateByCharacter(
    punctuator,
    documents.map(({ text = "" }) => text),
    withoutMarks,
    options,
  );
}

/** @deprecated Use `evaluateModel`. */
export const evaluateJapanese = (
  punctuator: Punctuator,
  texts: readonly string[],
  options?: PunctuateOptions,
): Promise<MarkScores> => evaluateByCharacter(punctuator, texts, withoutJapaneseMarks, options);

/** A typist's edits to turn what is made of each draft into its report. Reports with no draft are passed over. */
export async function evaluateEdits(
  punctuator: Punctuator,
  documents: readonly Document[],
  options?: PunctuateOptions,
): Promise<EditRates> {
  const reports: { draft: string; typed: string }[] = [];
  for (const { draft, text = "" } of documents)
    if (draft !== undefined) reports.push({ draft: (await punctuator.punctuate(draft, options)).text, typed: text });
  return scoreEdits(reports);
}
