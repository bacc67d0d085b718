import type { ReportWord } from "@medpunct/report";

/** Whether text is mostly Japanese. A Japanese name in English text is not enough. */
export function looksJapanese(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[ぁ-ヿ]/g) > 0 && 2 * count(/[ぁ-ヿ一-鿿]/g) > count(/[A-Za-z]/g);
}

/** Whether the input had so many marks of its own that it was probably punctuated already. */
export function looksPunctuated(words: readonly ReportWord[]): boolean {
  const given = words.filter((word: ReportWord): boolean => word.given === true).length;
  return given >= 2 && given * 30 >= words.length;
}
