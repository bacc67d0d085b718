import type { ReportWord } from "@medpunct/report";
import { closingOf, type Heard, MARKS, type Mark, type MarkSetting } from "@medpunct/tagger";
import type { Decision } from "./decide.js";
import type { Draft } from "./draft.js";

/** A mark, or its absence, with less than this probability is listed for review. */
const DOUBT = 0.65;

/** The white space that writes each break. */
export const BREAK_TEXT = { NONE: "", LINE: "\n", PARAGRAPH: "\n\n" } as const;

const rounded = (probability: number): number => Math.round(probability * 1e4) / 1e4;

function doubtOf(
  { start, lead, trail }: Draft,
  text: string,
  chosen: Mark,
  row: ArrayLike<number>,
  setting: MarkSetting,
): Partial<ReportWord> {
  const [mark] = MARKS.filter((other: Mark): boolean => other !== chosen).sort(
    (a, b) => row[MARKS.indexOf(b)] - row[MARKS.indexOf(a)],
  );
  const alternative = { text: lead + text + trail + closingOf(mark, setting), edits: [[start, { mark }] as const] };
  return { review: "doubt", severity: "low", alternative };
}

/** What the recogniser knew of a word. One that was written for several is as unsure as the least sure of them. */
function heardOf({ first, last, notes }: Draft): Heard {
  const { startTime, speaker, cue, phraseConfidence, noSpeech } = first ?? {};
  const parts = [first, last, ...(notes?.said ?? []).map((said: Draft) => said.token && said.first)];
  const confidences = parts.flatMap((part) => part?.confidence ?? []);
  const confidence = confidences.length > 0 ? Math.min(...confidences) : undefined;
  const heard = { startTime, endTime: last?.endTime, speaker, cue, confidence, phraseConfidence, noSpeech };
  return Object.fromEntries(Object.entries(heard).filter(([, value]) => value !== undefined));
}

/** A word of the report, with no break after it. */
export function toReportWord(
  draft: Draft,
  { mark, by }: Decision,
  text: string,
  written: string,
  explain?: boolean,
  setting: MarkSetting = {},
): ReportWord {
  const marks = draft.rows?.marks;
  const at = draft.row * MARKS.length;
  const probability = marks && by === "model" ? rounded(marks[at + (mark === "NONE" ? 0 : MARKS.indexOf(mark))]) : 1;
  const word: ReportWord = {
    text,
    written,
    after: "",
    start: draft.start,
    end: draft.end,
    mark,
    break: "NONE",
    probability,
  };
  if (by === "input") word.given = true;
  if (marks && probability < DOUBT) Object.assign(word, doubtOf(draft, text, mark, marks.subarray(at), setting));
  if (draft.spoken !== undefined) word.spoken = draft.spoken;
  if (draft.notes?.report) {
    const { review, severity, alternative, candidates, ...facts } = draft.notes.report;
    const isSettled = draft.notes.edit?.text !== undefined;
    Object.assign(
      word,
      facts,
      review && !isSettled && { review, severity, alternative, ...(candidates && { candidates }) },
    );
  }
  if (draft.first) Object.assign(word, heardOf(draft));
  if (explain && marks) {
    word.probabilities = Object.fromEntries(MARKS.map((name, tag) => [name, rounded(marks[at + tag])])) as Record<
      Mark,
      number
    >;
  }
  return word;
}
