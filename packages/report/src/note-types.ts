import { type StructuredReport, wordsOf } from "./tree.js";
import { joinWords } from "./word.js";

export const NOTE_TYPES = [
  "discharge-summary",
  "operative-note",
  "radiology-report",
  "letter",
  "consultation-note",
  "history-and-physical",
  "procedure-note",
  "progress-note",
  "note",
] as const;
export type NoteType = (typeof NOTE_TYPES)[number];

/** Each type's LOINC code, its name, and the titles that tell it. The first that matches wins: a "discharge letter" is a summary. */
export const NOTES: Readonly<Record<NoteType, { code: string; name: string; title?: RegExp }>> = {
  "discharge-summary": {
    code: "18842-5",
    name: "Discharge summary",
    title: /\bdischarge (?:summary|letter|note|report)\b/,
  },
  "operative-note": {
    code: "11504-8",
    name: "Operative note",
    title: /\b(?:op|operative|operation|surgical) (?:note|report|record)\b/,
  },
  "radiology-report": {
    code: "18748-4",
    name: "Radiology report",
    title: /\b(?:radiology|radiological|imaging) report\b/,
  },
  letter: { code: "51852-2", name: "Letter", title: /\bletter\b/ },
  "consultation-note": { code: "11488-4", name: "Consultation note", title: /\bconsult(?:ation)? (?:note|report)\b/ },
  "history-and-physical": {
    code: "34117-2",
    name: "History and physical",
    title: /\bhistory (?:and|&) physical\b|\bh ?& ?p\b/,
  },
  "procedure-note": { code: "28570-0", name: "Procedure note", title: /\bprocedure (?:note|report)\b/ },
  "progress-note": { code: "11506-3", name: "Progress note", title: /\b(?:progress|soap) note\b/ },
  note: { code: "34109-9", name: "Report" },
};

/** A title such as "CT chest" names the study. In running text, that is no sign of what the note is. */
const STUDY = /\b(?:radiology|ct|cta|mri|mra|pet ct|x ?ray|radiographs?|ultrasound|mammogra(?:m|phy))\b/;
/** A first sentence with more words than this is no title. */
const LONGEST_TITLE = 4;

const plain = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}&]+/gu, " ");
const namedBy = (title: string): NoteType | undefined =>
  NOTE_TYPES.find((type) => NOTES[type].title?.test(plain(title)));

/** The words that a report opens with, if they are few enough to be its title. */
function openingOf(report: StructuredReport): string {
  const [first] = report.tree.children;
  if (first?.type === "section") return first.heading;
  const words = first?.type === "paragraph" ? wordsOf(report, { ...first, children: first.children.slice(0, 1) }) : [];
  return words.length <= LONGEST_TITLE ? joinWords(words) : "";
}

/** What kind of note a report is, by the title that it was given, the one that it opens with, or a letter's greeting. */
export function noteTypeOf(report: StructuredReport, title: string = ""): NoteType {
  const given = namedBy(title) ?? (STUDY.test(plain(title)) ? "radiology-report" : undefined);
  const isLetter = report.words.some(({ role }): boolean => role === "greeting");
  return given ?? namedBy(openingOf(report)) ?? (isLetter ? "letter" : "note");
}
