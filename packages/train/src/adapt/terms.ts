import { alignTokens } from "@medpunct/evaluate";
import type { Term } from "@medpunct/model";
import { type LabelledWord, readWords, spokenForm } from "@medpunct/normalize";
import type { Document } from "../corpus/documents.js";
import type { IsOrdinary } from "./ordinary-words.js";

/** The most words that a term is said in. */
const LONGEST_TERM = 4;
/** The most letters that an abbreviation has. A longer word in capitals that opens a line is a heading. */
const LONGEST_ABBREVIATION = 5;
/** Nouns after which an everyday word is a name: "FIT test", "NEWS score", "Rose ward". */
const NAMED = /^(?:test|score|scan|scale|level|criteria|protocol|pathway|trial|diet|team|clinic|ward|unit)s?$/i;

const isShouted = (text: string): boolean => text === text.toUpperCase();
const isMixed = (text: string): boolean => /\p{Ll}.*\p{Lu}/u.test(text);
const opensLine = (rows: readonly LabelledWord[], i: number): boolean => i === 0 || rows[i - 1].break !== "NONE";

const isCapitalised = (row?: LabelledWord): boolean => /^\p{Lu}\p{Ll}+$/u.test(row?.text ?? "");
const runsOn = (row?: LabelledWord): boolean => row?.mark === "NONE" && row.break === "NONE";

/** The whole name that this word is part of, since "Rapid Access" alone would take over everyday prose. */
function nameAround(rows: readonly LabelledWord[], at: number): string[] {
  const isInName = (i: number): boolean => isCapitalised(rows[i]) && runsOn(rows[i - 1]);
  if (!isInName(at)) return [];
  let [first, last] = [at, at];
  while (isInName(first - 1)) first--;
  while (isInName(last + 1)) last++;
  const words = rows.slice(first, last + 1).map(({ text }) => text);
  return words.length > 1 && words.length <= LONGEST_TERM ? [words.join(" ")] : [];
}

/** The phrases in which an everyday word has this form: before a noun that it names, or beside another name. */
function phrasesWith(form: string, rows: readonly LabelledWord[]): string[] {
  const phrases = rows.flatMap((row: LabelledWord, i: number): string[] => {
    if (row.text !== form || opensLine(rows, i)) return [];
    const [name, next] = [nameAround(rows, i), rows[i + 1]];
    return name.length === 0 && runsOn(row) && next && NAMED.test(next.text) ? [`${form} ${next.text}`] : name;
  });
  return [...new Set(phrases)];
}

/** Of the forms that a clinic keeps to, those that can be given to a word wherever it stands, and phrases for the rest. */
export function casedTerms(forms: readonly string[], rows: readonly LabelledWord[], isOrdinary: IsOrdinary): Term[] {
  const inLines = new Set(rows.flatMap(({ text }, i) => (opensLine(rows, i) ? [] : [text.replace(/\.+$/, "")])));
  const isHeading = (form: string): boolean =>
    isShouted(form) && form.length > LONGEST_ABBREVIATION && !inLines.has(form);
  const takesOver = (form: string): boolean =>
    form !== form.toLowerCase() && !isMixed(form) && isOrdinary(form.toLowerCase());
  const safe = forms.flatMap((form) => (isHeading(form) ? [] : takesOver(form) ? phrasesWith(form, rows) : [form]));
  return [...new Set(safe)].map((write: string): Term => ({ write }));
}

/** Each run of a draft's words in whose place the typist wrote one word, with that word. */
function changesIn(draft: string, text: string): [said: string, typed: string][] {
  const [said, typed] = [draft, text].map((version: string) => readWords(version).filter((word) => word.text));
  const [heard, written] = [said, typed].map((words) => words.map((word) => spokenForm(word.text)));
  const changes: [string, string][] = [];
  let [from, to, next]: [string[], typeof typed, number] = [[], [], 0];
  for (const [got, wanted] of [...alignTokens(heard, written), ["", ""]]) {
    const word = wanted === undefined ? undefined : typed[next++];
    if (got !== wanted) [from, to] = [got ? [...from, got] : from, word ? [...to, word] : to];
    else {
      if (from.length > 0 && from.length <= LONGEST_TERM && to.length === 1) changes.push([from.join(" "), to[0].text]);
      [from, to] = [[], []];
    }
  }
  return changes;
}

/**
 * What typists put in place of a draft's words: once if only the spacing and signs differ, and otherwise
 * twice. Never a number, nor everyday words. `terms` give the capitals, since a word may owe its own to its place.
 */
export function correctedTerms(
  documents: readonly Document[],
  terms: readonly string[],
  isOrdinary: IsOrdinary,
): Term[] {
  const forms = new Map(terms.map((term: string) => [term.toLowerCase(), term]));
  const counts = new Map<string, number>();
  for (const { draft, text = "" } of documents) {
    for (const [said, typed] of draft === undefined ? [] : changesIn(draft, text)) {
      const key = `${said}\t${forms.get(typed.toLowerCase()) ?? (isMixed(typed) ? typed : typed.toLowerCase())}`;
      if (!/\d/.test(key)) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const letters = (text: string): string => text.toLowerCase().replaceAll("&", "and").replace(/\P{L}/gu, "");
  const kept = ` ${documents.flatMap(({ words }) => words.map(({ text }) => spokenForm(text))).join(" ")} `;
  return [...counts].flatMap(([key, count]): Term[] => {
    const [said, write] = key.split("\t");
    // A phrase that the typists also leave alone is no term, and "left" must never become "right".
    const isRespelling =
      letters(said) === letters(write) || (count >= 2 && said.includes(" ") && letters(said)[0] === letters(write)[0]);
    // "Follow up" and "in patient" are often meant as they stand.
    const isEveryday = said.split(" ").every(isOrdinary) && isOrdinary(write.toLowerCase());
    return isRespelling && !isEveryday && !kept.includes(` ${said} `) ? [{ write, said: [said] }] : [];
  });
}
