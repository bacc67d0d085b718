import { MedpunctError } from "@medpunct/tagger";
import Papa from "papaparse";
import type { ReadOptions } from "../options.js";
import type { Segment } from "../transcript.js";
import { rated, seconds, segment } from "../vendors/fields.js";
import { findHeader, type Header } from "./header.js";

/** No speech is so slow that a word takes this many seconds. */
const SLOWEST = 30;

/** `1.5`, `1,5`, `00:01:05.5`, or nothing. */
const TIME = /^\s*(?:(?:\d+:){0,2}\d*[.,]?\d+s?|NaN|N\/?A)?\s*$/i;

const badRow = (line: number, problem: string): MedpunctError =>
  new MedpunctError("BAD_INPUT", `Row ${line} of the table ${problem}.`, line);

/** The rows below the header, each with as many cells as it has. */
function rowsOf(lines: readonly string[], { line, delimiter, names, columns }: Header): string[][] {
  const body = lines.slice(line + 1).join("\n");
  const quoted = Papa.parse<string[]>(body, { delimiter, newline: "\n" });
  const [fault] = quoted.errors;
  if (fault && delimiter !== "\t")
    throw badRow(line + 2 + (fault.row ?? 0), "has a quote that is not closed. Export it again");
  // Whisper's TSV quotes nothing, so a quote there is part of the text.
  const rows = fault ? Papa.parse<string[]>(body, { delimiter, newline: "\n", fastMode: true }).data : quoted.data;
  const last = names.length - 1;
  return rows.flatMap((cells: string[], i: number): string[][] => {
    if (cells.every((cell: string): boolean => !cell.trim())) return [];
    if (cells.length <= columns.text || (columns.text < last && cells.slice(names.length).some(Boolean)))
      throw badRow(line + 2 + i, `does not have the header's ${names.length} cells. Correct it, or delete it`);
    if (![columns.start, columns.end].every((column: number): boolean => TIME.test(cells[column] ?? "")))
      throw badRow(
        line + 2 + i,
        "has a time that is neither a number nor like 00:01:05.5. Correct it, or rename its column",
      );
    const rest = cells.slice(last, cells.findLastIndex(Boolean) + 1);
    return [[...cells.slice(0, last), rest.join(delimiter)]];
  });
}

/** How many of its units make a second. Whisper's tables are in milliseconds, and do not say so. */
function unitOf(rows: readonly string[][], { names, columns: { start, end, text } }: Header): number {
  if (names[start]?.endsWith("ms")) return 1000;
  const isSlow = (row: string[]): boolean =>
    (Number(row[end]) - Number(row[start])) / row[text].split(" ").length > SLOWEST;
  return 2 * rows.filter(isSlow).length > rows.length ? 1000 : 1;
}

/** A CSV or TSV file with a column of text. A row with neither time nor speaker is a dictation of its own. */
export function readTable(content: string, onNotice?: ReadOptions["onNotice"]): Segment[] {
  const lines = content.trimStart().split(/\r\n|\r|\n/);
  const header = findHeader(lines);
  if (!header) {
    throw new MedpunctError(
      "BAD_INPUT",
      'The input is a table (CSV or TSV) with no column headed "text". Give it that header, or add --from text if it is prose.',
    );
  }
  const { columns, names } = header;
  const others = names.filter((name, i): boolean => name !== "" && !Object.values(columns).includes(i)).length;
  if (others > 0)
    onNotice?.(`Only the table's text, times, speakers and confidence were read. Other columns: ${others}.`);
  const rows = rowsOf(lines, header);
  const unit = unitOf(rows, header);
  return rows.map((cells: string[]): Segment => {
    const number = (column: number): string | undefined => cells[column]?.trim().replace(",", ".");
    const [start, end] = [columns.start, columns.end].map((column: number) => seconds(number(column), unit));
    const own = rated(
      segment(cells[columns.text], start, end, cells[columns.speaker]?.trim()),
      number(columns.confidence),
    );
    return columns.start < 0 && columns.speaker < 0 ? { ...own, text: `\n\n${own.text}` } : own;
  });
}
