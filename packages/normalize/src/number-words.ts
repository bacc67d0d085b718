const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const VALUES = new Map<string, number>([
  ...SMALL.map((word: string, i: number): [string, number] => [word, i]),
  ...TENS.map((word: string, i: number): [string, number] => [word, 20 + 10 * i]),
  ["hundred", 100],
  ["thousand", 1000],
  ["million", 1_000_000],
]);

/** The value of one lower-case number word, such as `seven`, `forty-two` or `hundred`. */
export function numberValue(word: string): number | undefined {
  const hyphen = word.indexOf("-");
  if (hyphen < 0) return VALUES.get(word);
  const ones = VALUES.get(word.slice(hyphen + 1)) ?? 0;
  const tens = TENS.indexOf(word.slice(0, hyphen));
  return tens >= 0 && ones >= 1 && ones <= 9 ? 20 + 10 * tens + ones : undefined;
}

/** Whether a lower-case word is a quantity: a number word, or digits such as `0.5`, `1,000` or `1-2`. */
export function isQuantity(word: string): boolean {
  return /^[<>~]?\.?\d[\d.,/-]*$/.test(word) || word === "half" || numberValue(word) !== undefined;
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
