import type { LabelledWord } from "@medpunct/normalize";
import { BREAKS, type Break, MARKS, type Mark, MedpunctError } from "@medpunct/tagger";
import Papa from "papaparse";

/** Columns that are never an annotator's. `mark` is not among them, since it is also a name. */
export const COLUMNS: readonly string[] = ["recording", "word", "break", "pause"];

const badRow = (line: number, problem: string): MedpunctError =>
  new MedpunctError("BAD_INPUT", `Line ${line} of the table ${problem}.`, line);

/** A word and a mark, with a tab, a comma or a semicolon between them. */
const ROW = /^(?:.*[\r\n]+)?\S+?[ "]*[\t,;][ "]*(?:NONE|COLON|COMMA|PERIOD)\b/;

export const isTable = (path: string, text: string): boolean => /\.[tc]sv(?:\.gz)?$/i.test(path) || ROW.test(text);

/** Rows of cells, which spreadsheets pad and quote. In our own TSV a quote is part of its word. */
function rowsOf(text: string, preview?: number): string[][] {
  const first = /\S.*/.exec(text)?.[0] ?? "";
  const delimiter = ["\t", ";", ","].find((candidate: string): boolean => first.includes(candidate)) ?? "\t";
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), {
    delimiter,
    newline: "\n",
    preview,
    fastMode: delimiter === "\t" || undefined,
  });
  return data.map((cells: string[]) =>
    cells.map((cell: string): string => cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'))),
  );
}

export function parseWord(cell: string | undefined, line: number): string {
  if (!cell || /\s/.test(cell)) throw badRow(line, "does not hold exactly one word. Give each word a row");
  // Our own CSV puts an apostrophe before what a spreadsheet would run.
  return cell.replace(/^'(?=[=+\-@])/, "");
}

export function parseMark(cell: string | undefined, line: number): Mark {
  const mark = MARKS.find((known: Mark): boolean => known === cell?.toUpperCase());
  if (!mark) throw badRow(line, `has no valid mark. Use ${MARKS.join(", ")}`);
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
  const cells = (rowsOf(text, 1)[0] ?? []).map((cell: string): string =>
    COLUMNS.includes(cell.toLowerCase()) ? cell.toLowerCase() : cell,
  );
  const isHeader = cells.includes("word") && !cells.some((cell: string) => MARKS.includes(cell as Mark));
  return isHeader ? cells : undefined;
}

/** The rows below any header, in groups that empty rows separate. */
export function tableGroups<T>(text: string, read: (cells: string[], line: number) => T): T[][] {
  const groups: T[][] = [[]];
  const first = tableHeader(text) ? 1 : 0;
  rowsOf(text).forEach((row: string[], i: number): void => {
    if (i < first) return;
    if (row.some(Boolean)) groups[groups.length - 1].push(read(row, i + 1));
    else groups.push([]);
  });
  return groups.filter((group: T[]): boolean => group.length > 0);
}

/** Reads a gold table: word, mark and break, or the columns that a header names `word`, `mark`, `break` and `pause`. */
export function parseTable(text: string): LabelledWord[][] {
  const header = tableHeader(text)?.map((name: string): string => name.toLowerCase()) ?? ["word", "mark", "break"];
  const [word, mark, gap, pause] = ["word", "mark", "break", "pause"].map((name: string) => header.indexOf(name));
  if (mark < 0) throw badRow(1, "names no mark column. For a column per annotator, choose one with --label");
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
