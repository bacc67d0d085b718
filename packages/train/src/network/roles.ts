import type { LabelledWord, Normalizer } from "@medpunct/normalize";
import { opensSentence, type Row } from "../augment/row.js";

export interface RoleRules extends Pick<Normalizer, "isQuantity" | "isUnit"> {
  /** Matches the headings under which each drug is an item. */
  drugHeadings?: RegExp;
  /** In lower case. */
  drugs: ReadonlySet<string>;
}

/** From `start` to before `end`. */
interface Span {
  start: number;
  end: number;
}

const LONGEST_HEADING = 10;
/** A longer phrase before a colon is a heading only with capitals: "Her drugs are as follows:" is none. */
const LONGEST_PLAIN_HEADING = 4;
/** A longer line is a paragraph, and no item. */
const LONGEST_ITEM = 16;

const isListNumber = (rows: readonly LabelledWord[], i: number): boolean =>
  /^\d{1,2}$/.test(rows[i].text) && rows[i].mark === "PERIOD" && opensSentence(rows, i) && rows[i].break === "NONE";

function headingAt(rows: readonly LabelledWord[], start: number): Span | undefined {
  if (!opensSentence(rows, start) || /^\d/.test(rows[start].text)) return undefined;
  const words = rows.slice(start, start + LONGEST_HEADING);
  const size = words.findIndex(({ mark }): boolean => mark === "COLON" || mark === "PERIOD") + 1;
  if (words[size - 1]?.mark !== "COLON") return undefined;
  const endsInCapital = /^\p{Lu}/u.test(words[size - 1].text);
  const opensLine = rows[start - 1]?.break !== "NONE";
  const most = endsInCapital ? LONGEST_HEADING : opensLine ? LONGEST_PLAIN_HEADING + 1 : 2;
  return size <= most ? { start, end: start + size } : undefined;
}

function findHeadings(rows: readonly LabelledWord[]): Span[] {
  const headings: Span[] = [];
  for (let i = 0; i < rows.length; i++) {
    const heading = headingAt(rows, i);
    if (heading) headings.push(heading);
    i = heading ? heading.end - 1 : i;
  }
  return headings;
}

/** The pieces of a span, each ending at a word that `ends` picks. */
function split(rows: readonly LabelledWord[], { start, end }: Span, ends: (row: LabelledWord) => boolean): Span[] {
  const pieces: Span[] = [];
  for (let i = start, from = start; i < end; i++) {
    if (i < end - 1 && !ends(rows[i])) continue;
    pieces.push({ start: from, end: i + 1 });
    from = i + 1;
  }
  return pieces;
}

/** A known drug, or a long word with a dose straight after it. */
function opensDrug(rows: readonly LabelledWord[], { start, end }: Span, rules: RoleRules): boolean {
  const [name, ...rest] = rows.slice(start, Math.min(end, start + 4)).map(({ text }): string => text.toLowerCase());
  const hasDose = rest.some((word, i): boolean => rules.isQuantity(word) && rules.isUnit(rest[i + 1] ?? ""));
  return rules.drugs.has(name) || (hasDose && /^\p{L}{6,}/u.test(name));
}

/** Where the unnumbered items of a heading's first paragraph start: its short lines, or its drugs. */
function itemsIn(rows: readonly LabelledWord[], body: Span, holdsDrugs: boolean, rules: RoleRules): number[] {
  const lines = split(rows, body, (row): boolean => row.break !== "NONE");
  if (lines.some(({ start }): boolean => isListNumber(rows, start))) return [];
  if (lines.length > 1 && lines.every(({ start, end }): boolean => end - start <= LONGEST_ITEM))
    return lines.map(({ start }): number => start);
  if (!holdsDrugs) return [];
  const clauses = split(rows, body, ({ mark }): boolean => mark !== "NONE");
  const drugs = clauses.filter((clause: Span): boolean => opensDrug(rows, clause, rules));
  return drugs.length > 1 && drugs[0] === clauses[0] ? drugs.map(({ start }): number => start) : [];
}

/** Reads each word's role off a report's marks, capitals and breaks. */
export function withRoles(rows: readonly LabelledWord[], rules: RoleRules): Row[] {
  const roles = rows.map((_, i: number): Row["role"] => (isListNumber(rows, i) ? "ITEM" : undefined));
  const headings = findHeadings(rows);
  headings.forEach(({ start, end }: Span, i: number): void => {
    roles.fill("HEADING", start, end);
    const section = { start: end, end: headings[i + 1]?.start ?? rows.length };
    const [body] = split(rows, section, (row): boolean => row.break === "PARAGRAPH");
    const name = rows.slice(start, end).map(({ text }): string => text);
    const holdsDrugs = rules.drugHeadings?.test(name.join(" ")) ?? false;
    for (const at of body ? itemsIn(rows, body, holdsDrugs, rules) : []) roles[at] = "ITEM";
  });
  return rows.map((row: LabelledWord, i: number): Row => (roles[i] ? { ...row, role: roles[i] } : row));
}
