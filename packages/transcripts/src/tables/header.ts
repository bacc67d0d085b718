/** The names that exports give each column, in lower case with nothing but their letters. */
const NAMES = {
  text: /^(?:text|transcript(?:ion)?|utterance|dictation|sentence|caption|content|word)$/,
  start: /^(?:start|begin|from|time|timestamp|offset)(?:time)?(?:ms|s|secs?|seconds)?$/,
  end: /^(?:end|stop|to)(?:time)?(?:ms|s|secs?|seconds)?$/,
  speaker: /^speaker(?:name|id|label)?$/,
  confidence: /^(?:conf|confidence|probability)$/,
} as const;
const DELIMITERS = ["\t", ";", ","];
/** Excel's first line, which names the delimiter. */
const SEPARATOR = /^"?sep=([^\w\s]|\t)"?[\t,;]*$/i;
/** How far down a header is sought, below titles and empty rows. */
const DEEPEST = 8;

export type Column = keyof typeof NAMES;

export interface Header {
  /** Its line, from 0. */
  line: number;
  delimiter: string;
  names: string[];
  /** Where each known column is, or -1. */
  columns: Record<Column, number>;
}

const namesIn = (line: string, delimiter: string): string[] =>
  line.split(delimiter).map((cell: string): string => cell.toLowerCase().replace(/\P{L}/gu, ""));

function headerAt(lines: readonly string[], line: number, delimiter: string): Header {
  const names = namesIn(lines[line], delimiter);
  const found = Object.entries(NAMES).map(([column, name]) => [column, names.findIndex((own) => name.test(own))]);
  return { line, delimiter, names, columns: Object.fromEntries(found) };
}

const isTimed = ({ columns }: Header): boolean => columns.start >= 0 || columns.speaker >= 0;

/** The first row that names a column of text. A column of single words counts only with their times or speakers. */
export function findHeader(lines: readonly string[]): Header | undefined {
  const named = SEPARATOR.exec(lines[0])?.[1];
  const headers = lines
    .slice(0, DEEPEST)
    .flatMap((_, line: number) => (named ? [named] : DELIMITERS).map((delimiter) => headerAt(lines, line, delimiter)))
    .filter((header) => header.columns.text >= 0 && (header.names[header.columns.text] !== "word" || isTimed(header)));
  return headers.find(({ names }): boolean => names.length > 1) ?? headers.find(({ line }) => line === (named ? 1 : 0));
}

/** Whether the last rows all have the same number of cells, and more than one. */
function hasColumns(lines: readonly string[]): boolean {
  const rows = lines.filter((line: string) => line.trim()).map((line: string) => line.replace(/"[^"]*"/g, ""));
  return DELIMITERS.some((delimiter: string): boolean => {
    const widths = rows.slice(-DEEPEST).map((row: string): number => row.split(delimiter).length);
    return widths.length > 1 && widths[0] > 1 && widths.every((width: number): boolean => width === widths[0]);
  });
}

/** Whether these first lines are a table's. Prose could have a few like cells, so those count only in a file named as one. */
export function looksLikeTable(lines: readonly string[], isNamedSo: boolean): boolean {
  if (SEPARATOR.test(lines[0] ?? "")) return true;
  const header = lines.length > 0 ? findHeader(lines) : undefined;
  return isNamedSo ? header !== undefined || hasColumns(lines) : header !== undefined && isTimed(header);
}

/** Whether a first line that is still coming could be `sep=` or a header. */
export const mayOpenTable = (line: string): boolean =>
  /^"?(?:sep=.?"?|(?:start|begin|time|speaker|text|word)[\w"]*(?:[ _]\w{0,5}"?)?(?:[\t,;].{0,80})?)\r?$/i.test(line);
