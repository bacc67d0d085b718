import type { LabelledWord } from "@medpunct/normalize";
import { BREAKS, type Break, MARKS, type Mark, MedpunctError } from "@medpunct/tagger";

/** Columns that are never an annotator's. `mark` is not among them, since it is also a name. */
export const COLUMNS: readonly string[] = ["recording", "word", "break", "pause"];

const badRow = (line: number, problem: string): MedpunctError =>
  new MedpunctError("BAD_INPUT", `Line ${line} of the table ${problem}.`, line);

/** Spreadsheets pad and quote cells. */
const cellsOf = (row: string): string[] =>
  row
    .split("\t")
    .map((cell: string): string => cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"')));

export function parseWord(cell: string | undefined, line: number): string {
  if (!cell || /\s/.test(cell)) throw badRow(line, "does not hold exactly one word. Give each word a row");
  return cell;
}

export function parseMark(cell: string | undefined, line: number): Mark {
  const mark = MARKS.find((known: Mark): boolean => known === cell?.toUpperCase());
  if (!mark) throw badRow(line, `has no valid mark. Use ${MARKS.join(", ")}, with tabs between columns`);
  return mark;
}

function parseBreak(cell: string | undefined, line: number): Break {
  const gap = !cell || cell === "-" ? "NONE" : BREAKS.find((known: Break): boolean => known === cell.toUpperCase());
  if (!gap) throw badRow(line, "has no valid break. Use -, LINE or PARAGRAPH");
  return gap;
}

export function parsePause(cell: string | undefined, line: number): number | undefined {
  if (!cell || cell === "-") return undefined;
  if (!Number.isFinite(Number(cell))) throw badRow(line, "has no valid pause. Give seconds, or - where unknown");
  return Number(cell);
}

/** The column names, if the first row holds them. It does if it has a `word` cell and no mark. */
export function tableHeader(text: string): string[] | undefined {
  const cells = cellsOf(/^.*/.exec(text)?.[0] ?? "").map((cell: string): string =>
    COLUMNS.includes(cell.toLowerCase()) ? cell.toLowerCase() : cell,
  );
  const isHeader = cells.includes("word") && !cells.some((cell: string) => MARKS.includes(cell as Mark));
  return isHeader ? cells : undefined;
}

/** The rows below any header, in groups that empty rows separate. */
export function tableGroups<T>(text: string, read: (cells: string[], line: number) => T): T[][] {
  const groups: T[][] = [[]];
  const first = tableHeader(text) ? 1 : 0;
  text.split(/\r\n|\r|\n/).forEach((row: string, i: number): void => {
    if (i < first) return;
    if (row.trim()) groups[groups.length - 1].push(read(cellsOf(row), i + 1));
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
