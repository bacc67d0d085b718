/** The entries of a list that is written with white space between them. */
export const listOf = (text: string): string[] => text.trim().split(/\s+/);

export const setOf = (text: string): ReadonlySet<string> => new Set(listOf(text));

/** The entries of a list of phrases, written with a comma after each. */
export const phrasesOf = (text: string): string[] => text.trim().split(/\s*,\s*/);

/** The rows of a table, each cut into its columns at ` | `. */
export const rowsOf = (text: string): string[][] =>
  text
    .trim()
    .split("\n")
    .map((row: string): string[] => row.split("|").map((cell: string): string => cell.trim()));

/** A name as it is looked up, the same however it was spaced, spelled or cased: "i n r", "INR". */
export const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** A list of every phrase that has one part from each of these lists. */
export const each = (...lists: string[]): string =>
  lists
    .map(phrasesOf)
    .reduce((firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`.trim())))
    .join(", ");

/** Every opening of the phrases that is shorter than its phrase. */
export const openingsOf = (phrases: Iterable<string>): ReadonlySet<string> =>
  new Set(
    [...phrases].flatMap((phrase: string) =>
      phrase.split(" ").map((_, size: number, words: string[]): string => words.slice(0, size).join(" ")),
    ),
  );
