import type { Word } from "@medpunct/normalize";

/** The number of a list's item, if the word could be one. */
export const listNumberOf = (text: string): number | undefined =>
  text.length <= 2 && /^\d+$/.test(text) ? Number(text) : undefined;

/** Whether a list whose last number was `last` goes on with this word. Any other number is more likely a value. */
export const goesOnList = (text: string, last: number): boolean => text === "1" || listNumberOf(text) === last + 1;

export const isDash = ({ text, trail }: Word): boolean => !text && /^[-–—•·*]$/.test(trail);

/** "a)" or "(a)". */
export const isLettered = ({ text, trail }: Word): boolean => trail === ")" && /^[a-z]$/.test(text);

/** Whether the input has this word at the start of a line, written as a list's number is: "2." or "2)". */
export const opensNumberedLine = ({ text, trail, breakBefore }: Word): boolean =>
  breakBefore !== "NONE" && (trail === "." || trail === ")") && listNumberOf(text) !== undefined;
