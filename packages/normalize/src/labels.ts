import type { Abbreviations } from "./abbreviations.js";
import { GLYPHS } from "./glyphs.js";
import { spokenForm } from "./normal-form.js";
import type { Break, Mark, Word } from "./words.js";

/** A word with the mark and the break that follow it: one row of a gold table. */
export interface LabelledWord {
  text: string;
  mark: Mark;
  break: Break;
  /** Where a `PERIOD` stands for another mark. */
  stop?: "QUESTION" | "SEMICOLON" | "EXCLAMATION";
  /** Seconds of silence after the word, where known. */
  pause?: number;
}

const isUpperCase = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

const LEARNT_STOPS = ["QUESTION", "SEMICOLON"] as const;

function toRow(text: string, mark: Mark, trail: string): LabelledWord {
  const row: LabelledWord = { text, mark, break: "NONE" };
  if (mark !== "PERIOD") return row;
  const written = [...trail].map((glyph: string) => GLYPHS[glyph as keyof typeof GLYPHS]?.name);
  const stop = LEARNT_STOPS.find((name): boolean => written.includes(name));
  return stop ? { ...row, stop } : row;
}

function labelLine(words: readonly Word[], { leadsOn }: Abbreviations): LabelledWord[] {
  const rows: LabelledWord[] = [];
  words.forEach((word: Word, i: number): void => {
    let { text, mark } = word;
    const next = words[i + 1]?.text ?? "";
    if (!text) {
      const last = rows.at(-1);
      if (last?.mark === "NONE") rows[rows.length - 1] = toRow(last.text, mark, word.trail);
      return;
    }
    if (word.trail === "." && /^[A-Z]$/.test(text) && /^\p{Ll}/u.test(next)) {
      [text, mark] = [`${text}.`, "NONE"]; // E. coli
    } else if (text === "ms." && mark === "NONE") {
      [text, mark] = ["ms", "PERIOD"]; // Milliseconds: the title has a capital.
    } else if (mark === "NONE" && text.endsWith(".") && /^\p{Lu}\p{Ll}/u.test(next)) {
      if (!leadsOn(spokenForm(text))) mark = "PERIOD"; // One dot does both jobs.
    }
    rows.push(toRow(text, mark, word.trail));
  });
  const last = rows.at(-1);
  if (last?.mark === "NONE") {
    const isItem = !words[0].text || (/^\d{1,2}$/.test(words[0].text) && words[0].trail !== "");
    last.mark =
      !isItem && isUpperCase(rows.map((row: LabelledWord): string => row.text).join(" ")) ? "COLON" : "PERIOD";
  }
  return rows;
}

/** Typists often leave out the space after a heading's colon: `PLAN:Rest`. */
export const withSpacedHeadings = (text: string): string => text.replace(/(?<=[A-Z]{2}:)(?=[A-Za-z])/g, " ");

export function labelWords(words: readonly Word[], abbreviations: Abbreviations): LabelledWord[] {
  const rows: LabelledWord[] = [];
  let from = 0;
  for (let i = 1; i <= words.length; i++) {
    const gap = words[i]?.breakBefore ?? "PARAGRAPH";
    if (gap === "NONE") continue;
    for (const row of labelLine(words.slice(from, i), abbreviations)) rows.push(row);
    const last = rows.at(-1);
    if (last && last.break !== "PARAGRAPH") last.break = gap;
    from = i;
  }
  return rows;
}
