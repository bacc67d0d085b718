import type { Language } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";

/** The last word before a silence, listed if it is a negation: what it negates may be still to come. */
export function beforeSilence(word: ReportWord, language: Language): ReportWord {
  if (word.given || word.severity === "high" || !language.negates?.(word.text)) return word;
  const alternative = { text: word.text, edits: [[word.start, { mark: "NONE" }] as const] };
  return { ...word, review: "negation", severity: "high", alternative };
}

/**
 * The first word after a silence, listed if without the silence it would have been the end of a number.
 * `unbroken` is the text on both sides of the silence, read as one, and `settled` its words up to there.
 */
export function afterSilence(
  word: ReportWord,
  settled: readonly ReportWord[],
  unbroken: readonly ReportWord[],
): ReportWord {
  const whole = unbroken.find(({ start, end }: ReportWord): boolean => start < word.start && word.start < end);
  if (!whole || !/\d/.test(whole.text)) return word;
  const gone = settled.filter(({ end }: ReportWord): boolean => end > whole.start);
  const edits = [
    ...gone.map(({ start }: ReportWord) => [start, { text: "" }] as const),
    [word.start, { text: whole.text }] as const,
  ];
  const alternative = { text: whole.text, edits: whole.end === word.end ? edits : [] };
  return { ...word, review: "number", severity: "high", alternative };
}
