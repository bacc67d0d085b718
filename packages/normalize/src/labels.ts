import { isTitle } from "./abbreviations.js";
import { spokenForm } from "./normal-form.js";
import { type Break, type Mark, readWords, type Word } from "./words.js";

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

/** Abbreviations that lead into the next word, so a capital after them starts no sentence. */
const LEADS_ON = new Set(["st", "vs", "i.e", "e.g", "q"]);

const isUpperCase = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

function labelLine(words: readonly Word[]): LabelledWord[] {
  const rows: LabelledWord[] = [];
  words.forEach((word: Word, i: number): void => {
    let { text, mark } = word;
    const next = words[i + 1]?.text ?? "";
    if (!text) {
      const last = rows.at(-1);
      if (last?.mark === "NONE") last.mark = mark;
      return;
    }
    if (word.trail === "." && /^[A-Z]$/.test(text) && /^\p{Ll}/u.test(next)) {
      [text, mark] = [`${text}.`, "NONE"]; // E. coli
    } else if (text === "ms." && mark === "NONE") {
      [text, mark] = ["ms", "PERIOD"]; // Milliseconds: the title has a capital.
    } else if (mark === "NONE" && text.endsWith(".") && /^\p{Lu}\p{Ll}/u.test(next)) {
      const spoken = spokenForm(text);
      if (!isTitle(spoken) && !LEADS_ON.has(spoken)) mark = "PERIOD"; // One dot does both jobs.
    }
    const row: LabelledWord = { text, mark, break: "NONE" };
    if (mark === "PERIOD" && /[?;]/.test(word.trail)) row.stop = word.trail.includes("?") ? "QUESTION" : "SEMICOLON";
    rows.push(row);
  });
  const last = rows.at(-1);
  if (last?.mark === "NONE") {
    const isItem = !words[0].text || (/^\d{1,2}$/.test(words[0].text) && words[0].trail !== "");
    last.mark =
      !isItem && isUpperCase(rows.map((row: LabelledWord): string => row.text).join(" ")) ? "COLON" : "PERIOD";
  }
  return rows;
}

/**
 * Reads the marks and breaks off a written document. Brackets, quotes and bullets are dropped. A
 * line with no closing mark gets `COLON` if it is an upper-case heading, and otherwise `PERIOD`.
 */
export function readLabels(text: string): LabelledWord[] {
  // Typists often leave out the space after a heading's colon.
  const words = readWords(text.replace(/(?<=[A-Z]{2}:)(?=[A-Za-z])/g, " "));
  const rows: LabelledWord[] = [];
  let from = 0;
  for (let i = 1; i <= words.length; i++) {
    const gap = words[i]?.breakBefore ?? "PARAGRAPH";
    if (gap === "NONE") continue;
    for (const row of labelLine(words.slice(from, i))) rows.push(row);
    const last = rows.at(-1);
    if (last && last.break !== "PARAGRAPH") last.break = gap;
    from = i;
  }
  return rows;
}
