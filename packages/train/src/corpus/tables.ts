import type { LabelledWord } from "@medpunct/normalize";
import { BREAKS, type Break, MARKS, type Mark, MedpunctError } from "@medpunct/tagger";
import Papa from "papaparse";

/** Columns that are never an annotator's. `mark` is not among them, since it is also a name. */
export const COLUMNS: readonly string[] = ["recording", "word", "break", "pause"];

const badRow = (line: number, problem: string): MedpunctError =>
  new MedpunctError("BAD_INPUT", `Line ${line} of the table ${problem}.`, line);

/** A word and a mark, with a tab, a comma or a semicolon between them. */
const ROW = /^(?:.*[\r\n]+(?![\r\n])){0,4}\S+?[ "]*[\t,;][ "]*(?:NONE|COLON|COMMA|PERIOD)\b/;

export const isTable = (path: string, text: string): boolean => /\.[tc]sv(?:\.gz)?$/i.test(path) || ROW.test(text);

/** Excel's first line, which names the delimiter. */
const SEPARATOR = /^"?sep=(.)/i;
const HEADER = /(?:^|[\t,;|])[ "]*word[ "]*[\t,;|]|[\t,;|][ "]*word[ "]*$/i;
const HAS_MARK = /[\t,;|][ "]*(?:NONE|COLON|COMMA|PERIOD)[ "]*(?:[\t,;|]|$)/i;
/** Several words in the first cell, which no row of a table has. */
const TITLE = /^[^\t,;]*[^\s,;] +[^\s,;]/;

/** How many lines stand above the table: `sep=`, titles and empty rows. Above a header, any line is a title. */
function countPreamble(lines: readonly string[]): number {
  const start = lines.findIndex((line: string): boolean => HEADER.test(line) || HAS_MARK.test(line));
  if (start < 0) return 0;
  const isPreamble = (line: string): boolean => SEPARATOR.test(line) || TITLE.test(line) || /^[\s,;]*$/.test(line);
  // A first row whose mark is misspelt is an error, and no title.
  return HAS_MARK.test(lines[start]) ? lines.findIndex((line, i) => i === start || !isPreamble(line)) : start;
}

/** Rows of cells, which spreadsheets pad and quote, from line `first` on. In our own TSV a quote is part of its word. */
function rowsOf(text: string, preview?: number): { rows: string[][]; first: number } {
  const lines = text.split(/\r\n|\r|\n/);
  const above = countPreamble(lines);
  const delimiter =
    SEPARATOR.exec(lines[0])?.[1] ?? ["\t", ";", ","].find((candidate) => lines[above].includes(candidate)) ?? "\t";
  const { data } = Papa.parse<string[]>(lines.slice(above).join("\n"), {
    delimiter,
    newline: "\n",
    preview,
    fastMode: delimiter === "\t" || undefined,
  });
  const rows = data.map((cells: string[]) =>
    cells.map((cell: string): string => cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'))),
  );
  return { rows, first: above + 1 };
}

export function parseWord(cell: string | undefined, line: number): string {
  if (!cell || /\s/.test(cell)) throw badRow(line, "does not hold exactly one word. Give each word a row");
  // Our own CSV puts an apostrophe before what a spreadsheet would run.
  return cell.replace(/^'(?=[=+\-@])/, "");
}

export function parseMark(cell: string | undefined, line: number): Mark {
  const mark = MARKS.find((known: Mark): boolean => known === cell?.toUpperCase());
  if (!mark) throw badRow(line, `has no valid mark. Use ${MARKS.join(", ")}, or delete it if it is a title or a note`);
  return mark;
}

function parseBreak(cell: string | undefined, line: number): Break {
  const gap = !cell || cell === "-" ? "NONE" : BREAKS.find((known: Break): boolean => known === cell.toUpperCase());
  if (!gap) throw badRow(line, "has no valid break. Use -, LINE or PARAGRAPH");
  return gap;
}

export function parsePause(cell: string | undefined, line: number): number | undefined {
  if (!cell || cell === "-") return undefined;
  const seconds = Number(cell.replace(",", "."));
  if (!Number.isFinite(seconds)) throw badRow(line, "has no valid pause. Give seconds, or - where unknown");
  return seconds;
}

/** The column names, if the first row holds them. It does if it has a `word` cell and no mark. */
export function tableHeader(text: string): string[] | undefined {
  const cells = (rowsOf(text, 1).rows[0] ?? []).map((cell: string): string =>
    COLUMNS.includes(cell.toLowerCase()) ? cell.toLowerCase() : cell,
  );
  const isHeader = cells.includes("word") && !cells.some((cell: string) => MARKS.includes(cell as Mark));
  return isHeader ? cells : undefined;
}

/** The rows below any header, in groups that empty rows separate. */
export function tableGroups<T>(text: string, read: (cells: string[], line: number) => T): T[][] {
  const groups: T[][] = [[]];
  const hasHeader = tableHeader(text) !== undefined;
  const { rows, first } = rowsOf(text);
  rows.forEach((row: string[], i: number): void => {
    if (i === 0 && hasHeader) return;
    if (row.some(Boolean)) groups[groups.length - 1].push(read(row, first + i));
    else groups.push([]);
  });
  return groups.filter((group: T[]): boolean => group.length > 0);
}

/** Reads a gold table: word, mark and break, or the columns that a header names `word`, `mark`, `break` and `pause`. */
export function parseTable(text: string): LabelledWord[][] {
  const header = tableHeader(text)?.map((name: string): string => name.toLowerCase()) ?? ["word", "mark", "break"];
  const [word, mark, gap, pause] = ["word", "mark", "break", "pause"].map((name: string) => header.indexOf(name));
  if (mark < 0)
    throw badRow(rowsOf(text, 1).first, "names no mark column. For a column per annotator, choose one with --label");
  return tableGroups(text, (cells: string[], line: number): LabelledWord => {
    const row: LabelledWord = {
      text: parseWord(cells[word], line),
      mark: parseMark(cells[mark], line),
      break: parseBreak(cells[gap], line),
    };
    if (pause >= 0) row.pause = parsePause(cells[pause], line);
    return row;
  });
}
