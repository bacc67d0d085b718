import type { LabelledWord } from "@medpunct/normalize";

/** A training word. `command` is set on the words of a spoken command. */
export interface Row extends LabelledWord {
  command?: boolean;
  /** Default: `TEXT`. */
  role?: "HEADING" | "ITEM";
  /** Where the teacher's probabilities for it lie. */
  taughtAt?: number;
}

export const plainRow = (text: string): Row => ({ text, mark: "NONE", break: "NONE" });

/** Replaces one word with several. The last takes its mark and break; an item still opens at the first. */
export function respell(row: Row, texts: readonly string[]): Row[] {
  return texts.map((text: string, i: number): Row => {
    const { role, ...word } = i === texts.length - 1 ? { ...row, text } : { ...plainRow(text), role: row.role };
    return role === "HEADING" || (role && i === 0) ? { ...word, role } : word;
  });
}

/** Whether word `i` opens a sentence, so that a capital says nothing about the word itself. */
export function opensSentence(rows: readonly LabelledWord[], i: number): boolean {
  const previous = rows[i - 1];
  return !previous || previous.mark === "PERIOD" || previous.mark === "COLON" || previous.break !== "NONE";
}
