import { closingOf, type Mark } from "@medpunct/tagger";
import { type MarkScores, scoreMarks } from "./scores.js";

const SCORED = new Map((["COMMA", "PERIOD"] as const).map((mark) => [closingOf(mark, { wide: true }), mark]));
const NOT_TEXT = new RegExp(`[${[...SCORED.keys()].join("")}\\r\\n]`, "g");

/** @deprecated Use the language's `withoutMarks`. */
export const withoutJapaneseMarks = (text: string): string => text.replace(NOT_TEXT, "");

function marksByCharacter(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const char of text) {
    const mark = SCORED.get(char);
    if (mark) marks[Math.max(0, marks.length - 1)] = mark;
    else if (!/\s/.test(char)) marks.push("NONE");
  }
  return marks;
}

/** Scores 、 and 。 by the character that each follows, so that word segmentation plays no part. */
export function scoreCharacters(gold: string, predicted: string): MarkScores {
  return scoreMarks(marksByCharacter(gold), marksByCharacter(predicted));
}
