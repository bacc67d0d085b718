/** Lower-case words or phrases with commas between them, a pattern or a test for one, or several such lists. */
export type WordList = string | RegExp | ((word: string) => boolean) | readonly WordList[];

export const phrasesOf = (list: string = ""): string[] => list.split(/,\s*/).filter(Boolean);

/** Makes the test for being on a list. */
export function isOn(list: WordList | undefined): (word: string) => boolean {
  if (typeof list === "function") return list;
  if (list instanceof RegExp) return (word: string): boolean => list.test(word);
  if (typeof list === "object") {
    const tests = list.filter(Boolean).map(isOn);
    if (tests.length === 1) return tests[0];
    return (word: string): boolean => tests.some((has): boolean => has(word));
  }
  const words = new Set(phrasesOf(list));
  return (word: string): boolean => words.has(word);
}
