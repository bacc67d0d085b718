/** What may follow a word and leave it the same word: the "), " of "(10), then", but not the ".5" of "2.5". */
const ENDS_WORD = /^[.,:;?!)\]"”’»…]*(?:\s|$)/;
/** What may come before a word and leave it the same word: the " (" of "then (5", but not the " -" of "then -5". */
const STARTS_WORD = /(?:^|\s)[(["“‘«¿¡]*$/;
/** No run of marks or brackets is longer. */
const REACH = 12;

export const endsWordAt = (text: string, at: number): boolean => ENDS_WORD.test(text.slice(at, at + REACH));

export const startsWordAt = (text: string, at: number): boolean =>
  STARTS_WORD.test(text.slice(Math.max(0, at - REACH), at));

export const hasWords = (text: string): boolean => /[^\s.,:;?!]/.test(text);

/** The marks and brackets that close the word which ends at `at`. */
export const marksAt = (text: string, at: number): string =>
  ENDS_WORD.exec(text.slice(at, at + REACH))?.[0].trimEnd() ?? "";
