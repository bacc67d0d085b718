import type { HouseStyle, Model } from "@medpunct/model";
import { spokenForm } from "@medpunct/normalize";
import { MONTHS } from "@medpunct/spoken/tagging";
import type { Lexicon } from "@medpunct/terms";
import type { Document } from "../corpus/documents.js";
import { countCases, personalForms } from "../style.js";
import { ordinaryWordsOf } from "./ordinary-words.js";
import { casedTerms, correctedTerms } from "./terms.js";

const MONTH = `(?:${MONTHS.join("|")})`;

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

/** What a clinic's reports show of its ways, beyond a general model's. `labels` are phrases before a colon that are no sections. */
export function learnHouseStyle(
  documents: readonly Document[],
  general: Model,
  lexicon?: Lexicon,
): { house: HouseStyle; labels: string[] } {
  const rows = documents.flatMap(({ words }) => words);
  const { terms, headings } = personalForms(countCases(rows), general.manifest.style);
  const isOrdinary = ordinaryWordsOf(general, lexicon);
  const cased = casedTerms(terms, rows, isOrdinary);
  const forms = [...(general.manifest.style.terms ?? []), ...cased.map(({ write }) => write)];
  const text = ` ${rows.map((row) => spokenForm(row.text) + (row.mark === "COLON" ? ":" : "") + (row.break === "NONE" ? "" : " ¶")).join(" ")} `;
  const count = (phrase: string): number => text.split(phrase).length - 1;
  const isSection = (form: string): boolean =>
    count(`¶ ${form.toLowerCase()}: `) >= 0.8 * (count(` ${form.toLowerCase()} `) + count(` ${form.toLowerCase()}: `));
  const house: HouseStyle = {
    ...habitsOf(
      documents.map((document) => document.text ?? document.words.map((word) => word.text).join(" ")).join("\n"),
    ),
    terms: [...cased, ...correctedTerms(documents, forms, isOrdinary)],
    headings: headings.filter(isSection).map((name: string) => ({ name })),
  };
  return { house, labels: headings.filter((form: string): boolean => !isSection(form)) };
}
