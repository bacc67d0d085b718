const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** Each number word with its value, `forty-two` among them. */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...Array.from({ length: 100 }, (_, value: number): [string, number] => [spellNumber(value).join("-"), value]),
  ["hundred", 100],
  ["thousand", 1000],
  ["million", 1_000_000],
]);

/** The value of one lower-case number word, such as `seven`, `forty-two` or `hundred`. */
export function numberValue(word: string): number | undefined {
  return NUMBER_WORDS.get(word);
}

/** A whole number below a billion in words: 120 gives `["one", "hundred", "twenty"]`. */
export function spellNumber(value: number): string[] {
  if (value < 20) return [SMALL[value]];
  const scale = value >= 1e6 ? 1e6 : value >= 1000 ? 1000 : value >= 100 ? 100 : 10;
  const count = Math.floor(value / scale);
  const name = scale === 100 ? "hundred" : scale === 1000 ? "thousand" : "million";
  const head = scale === 10 ? [TENS[count - 2]] : [...spellNumber(count), name];
  return value % scale ? [...head, ...spellNumber(value % scale)] : head;
}
