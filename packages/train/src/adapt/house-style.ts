import { alignTokens } from "@medpunct/evaluate";
import type { HouseStyle, Style, Term } from "@medpunct/model";
import { readWords, spokenForm } from "@medpunct/normalize";
import { MONTHS } from "@medpunct/spoken/tagging";
import type { Document } from "../corpus/documents.js";
import { countCases, personalForms } from "../style.js";

const MONTH = `(?:${MONTHS.join("|")})`;
/** The most words that a term is said in. */
const LONGEST_TERM = 4;

/** Each setting, with a pattern for each of its values. */
const HABITS = {
  headingColon: [
    [true, /^[A-Z][A-Z &/-]{2,60}:/gm],
    [false, /^[A-Z][A-Z &/-]{2,60}$/gm],
  ],
  titleDot: [
    [true, /\b(?:Dr|Mr|Mrs|Prof)\. /g],
    [false, /\b(?:Dr|Mr|Mrs|Prof) /g],
  ],
  latinDots: [
    [true, /\b(?:[btq]\.i\.d|p\.r\.n|p\.o)\b/gi],
    [false, /\b(?:[btq]id|prn|po)\b/gi],
  ],
  dateOrder: [
    ["month-first", new RegExp(`${MONTH} \\d\\d?(?:st|nd|rd|th)?\\b`, "g")],
    ["day-first", new RegExp(`\\b\\d\\d?(?:st|nd|rd|th)? (?:of )?${MONTH}`, "g")],
  ],
  numerals: [
    ["all", /\b[2-9] (?:days|weeks|months|years)\b/g],
    ["measures", /\b(?:two|three|four|five|six|seven|eight|nine) (?:days|weeks|months|years)\b/g],
  ],
} as const;

/** The settings that these texts keep to three times in four. */
function habitsOf(text: string): HouseStyle {
  const found = Object.entries(HABITS).flatMap(([setting, values]) => {
    const counts = values.map(([, pattern]): number => text.match(pattern)?.length ?? 0);
    const most = Math.max(...counts);
    return most >= 2 && most >= 3 * Math.min(...counts) ? [[setting, values[counts.indexOf(most)][0]]] : [];
  });
  return Object.fromEntries(found);
}

/** What typists put in place of a draft's words: once if only the spacing and signs differ, and otherwise twice. Never a number. */
function correctedTerms(documents: readonly Document[]): Term[] {
  const changes = new Map<string, number>();
  for (const { draft, text = "" } of documents) {
    if (draft === undefined) continue;
    const [said, typed] = [draft, text].map((version: string) =>
      readWords(version)
        .map((word) => word.text)
        .filter(Boolean),
    );
    let [from, to, next]: [string[], string[], number] = [[], [], 0];
    for (const [got, wanted] of [...alignTokens(said.map(spokenForm), typed.map(spokenForm)), ["", ""]]) {
      const word = wanted === undefined ? undefined : typed[next++];
      if (got !== wanted) [from, to] = [got ? [...from, got] : from, word ? [...to, word] : to];
      else {
        const key = `${from.join(" ")}\t${to.join(" ")}`;
        if (from.length > 0 && from.length <= LONGEST_TERM && to.length === 1 && !/\d/.test(key))
          changes.set(key, (changes.get(key) ?? 0) + 1);
        [from, to] = [[], []];
      }
    }
  }
  const letters = (text: string): string => text.toLowerCase().replaceAll("&", "and").replace(/\P{L}/gu, "");
  const kept = ` ${documents.flatMap(({ words }) => words.map(({ text }) => spokenForm(text))).join(" ")} `;
  return [...changes].flatMap(([key, count]): Term[] => {
    const [said, write] = key.split("\t");
    // A phrase that the typists also leave alone is no term, and "left" must never become "right".
    const isRespelling =
      letters(said) === letters(write) || (count >= 2 && said.includes(" ") && letters(said)[0] === letters(write)[0]);
    return isRespelling && !kept.includes(` ${said} `) ? [{ write, said: [said] }] : [];
  });
}

/** What a clinic's reports show of its ways, beyond a general style. `labels` are phrases before a colon that are no sections. */
export function learnHouseStyle(
  documents: readonly Document[],
  general: Style,
): { house: HouseStyle; labels: string[] } {
  const rows = documents.flatMap(({ words }) => words);
  const { terms, headings } = personalForms(countCases(rows), general);
  const text = ` ${rows.map((row) => spokenForm(row.text) + (row.mark === "COLON" ? ":" : "") + (row.break === "NONE" ? "" : " ¶")).join(" ")} `;
  const count = (phrase: string): number => text.split(phrase).length - 1;
  const isSection = (form: string): boolean =>
    count(`¶ ${form.toLowerCase()}: `) >= 0.8 * (count(` ${form.toLowerCase()} `) + count(` ${form.toLowerCase()}: `));
  const house: HouseStyle = {
    ...habitsOf(
      documents.map((document) => document.text ?? document.words.map((word) => word.text).join(" ")).join("\n"),
    ),
    terms: [...terms.map((write: string): Term => ({ write })), ...correctedTerms(documents)],
    headings: headings.filter(isSection).map((name: string) => ({ name })),
  };
  return { house, labels: headings.filter((form: string): boolean => !isSection(form)) };
}
