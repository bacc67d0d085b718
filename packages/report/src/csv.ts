import type { ReportWord } from "./word.js";

/** A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first. */
const FORMULA = /^[=+\-@]/;

const cellOf = (text: string): string => `"${text.replace(FORMULA, "'$&").replaceAll('"', '""')}"`;

/** A word for a table, on one line: without its brackets and mark, but with the "?" that means "possible" in "?effusion". */
export function tableText({ text, written }: ReportWord): string {
  const lead = written.slice(0, Math.max(0, written.indexOf(text)));
  return lead.replace(/[^?]/g, "") + (text || written).replace(/\s*[\t\n]\s*/g, " ");
}

/** The words as a table for a spreadsheet. The byte-order mark tells Excel that it is UTF-8. */
export function toCsv(words: readonly ReportWord[]): string {
  const rows = words.map(
    (word: ReportWord): string => `${cellOf(tableText(word))},${word.mark},${word.break},${word.review ?? ""}\r\n`,
  );
  return `\ufeffword,mark,break,review\r\n${rows.join("")}`;
}
