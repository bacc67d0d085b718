import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import { isFiller } from "@medpunct/pipeline";
import { alignTags, joinRows, MARKS, type Mark, type Tagger, type Token, tagAll } from "@medpunct/tagger";

/** Words as a tagger sees them, with the right mark after each. */
export interface Example {
  tokens: Token[];
  marks: Mark[];
  /** Examples from one recording stay in one fold. */
  recording?: string;
}

/** Hides fillers, as the pipeline does. A filler's mark goes to the word before it, if that has none. */
export function toExample(words: readonly Pick<LabelledWord, "text" | "mark" | "pause">[]): Example {
  const example: Example = { tokens: [], marks: [] };
  for (const { text, mark, pause } of words) {
    if (!isFiller(text)) {
      example.tokens.push({ text: spokenForm(text), pause });
      example.marks.push(mark);
    } else if (example.marks.at(-1) === "NONE") example.marks[example.marks.length - 1] = mark;
  }
  return example;
}

export const goldMarks = (examples: readonly Example[]): Mark[] => examples.flatMap(({ marks }) => marks);

/** A tagger's probabilities for `MARKS` over all words of the examples, one after another. */
export async function markProbabilities(tagger: Tagger, examples: readonly Example[]): Promise<Float32Array> {
  const aligned = alignTags(tagger, { marks: MARKS });
  const parts: Float32Array[] = [];
  for (const { tokens } of examples) parts.push((await tagAll(aligned, tokens)).marks);
  return joinRows(parts);
}
