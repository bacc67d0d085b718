import type { Mark } from "@medpunct/tagger";
import { type MarkScores, scoreMarks } from "./scores.js";

/** @deprecated Use the language's `withoutMarks`. */
export const withoutJapaneseMarks = (text: string): string => text.replace(/[、。\r\n]/g, "");

function marksByCharacter(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const char of text) {
    if (char === "、" || char === "。") marks[Math.max(0, marks.length - 1)] = char === "、" ? "COMMA" : "PERIOD";
    else if (!/\s/.test(char)) marks.push("NONE");
  }
  return marks;
}

/** Scores 、 and 。 by the character that each follows, so that word segmentation plays no part. */
export function scoreCharacters(gold: string, predicted: string): MarkScores {
  return scoreMarks(marksByCharacter(gold), marksByCharacter(predicted));
}
