import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import { checkSameLength, type MarkScores, type Score, scoreLabels, scoreMarks } from "./scores.js";

export interface ReportScores extends MarkScores {
  /** Over words with a capital, which must match letter for letter. */
  casing: Score;
  /** Line and paragraph breaks, taken as one. */
  breaks: Score;
  paragraphs: Score;
}

/** Scores a punctuated text against the gold one. It refuses texts whose words differ. */
export function scoreReport(gold: readonly LabelledWord[], predicted: readonly LabelledWord[]): ReportScores {
  checkSameLength(gold, predicted);
  const changed = gold.findIndex(({ text }, i): boolean => spokenForm(text) !== spokenForm(predicted[i].text));
  if (changed >= 0) {
    throw new MedpunctError("BAD_INPUT", `The texts differ at word ${changed + 1}. Score the same words.`, changed + 1);
  }
  const marksOf = (words: readonly LabelledWord[]) => words.map(({ mark }) => mark);
  return {
    ...scoreMarks(marksOf(gold), marksOf(predicted)),
    casing: scoreLabels(gold, predicted, ({ text }) => text !== text.toLowerCase() && text.replace(/\.+$/, "")),
    breaks: scoreLabels(gold, predicted, (word) => word.break !== "NONE"),
    paragraphs: scoreLabels(gold, predicted, (word) => word.break === "PARAGRAPH"),
  };
}
