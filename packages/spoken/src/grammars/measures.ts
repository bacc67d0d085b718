import { UNITS } from "@medpunct/normalize";
import { amountOf, around, cardinal, type Grammar, quantity, type Words } from "./numerals.js";

const SUFFIXES = { percent: "%", "per cent": "%", plus: "+" };
const PREFIXES = new Map([
  ["number", "#"],
  ["minus", "-"],
  ["plus", "+"],
]);
const FRACTIONS = new Map([
  ["half", 2],
  ["third", 3],
  ["thirds", 3],
  ["quarter", 4],
  ["quarters", 4],
  ["fourth", 4],
  ["fourths", 4],
  ["eighth", 8],
  ["eighths", 8],
]);

/** Lets a sign that touches its number come before or after: "two plus", "number fifteen". */
const signed =
  (grammar: Grammar): Grammar =>
  (words) => {
    for (const [name, sign] of Object.entries(SUFFIXES)) {
      const sides = around(words, name);
      if (sides?.[1].length === 0) return grammar(sides[0])?.concat(sign);
    }
    const prefix = PREFIXES.get(words[0]);
    const text = grammar(prefix ? words.slice(1) : words);
    return text && (prefix ?? "") + text;
  };

function pair(words: Words, links: readonly string[]): [string, string] | undefined {
  for (const link of links) {
    const [first, second] = around(words, link)?.map(quantity) ?? [];
    if (first && second) return [first, second];
  }
  return undefined;
}

export const number: Grammar = signed(quantity);

/** "Two to three" as 2-3. */
export const range: Grammar = signed((words) => {
  const ends = pair(words, ["to", "dash"]);
  return ends && amountOf(ends[0]) < amountOf(ends[1]) ? ends.join("-") : undefined;
});

/** The lines of an eye chart, in feet and in metres. */
const CHART_LINES = new Map([
  ["twenty", [15, 20, 25, 30, 40, 50, 60, 70, 80, 100, 200, 400]],
  ["six", [4, 5, 6, 9, 12, 18, 24, 36, 60]],
]);

/** A visual acuity, which is said with no "over": 20/40, 6/9. */
export const acuity: Grammar = ([distance, ...rest]) => {
  const line = cardinal(rest) ?? 0;
  return CHART_LINES.get(distance)?.includes(line) ? `${cardinal([distance])}/${line}` : undefined;
};

/** Pressures, scores, combined strengths, fractions and dilutions: 120/80, 7/10, 5/325, 3/4, 1:1000. */
export const ratio: Grammar = signed((words) => {
  const parts = FRACTIONS.get(words[1]);
  const count = words.length === 2 && parts ? cardinal(words.slice(0, 1)) : undefined;
  if (count && parts && count < parts) return `${count}/${parts}`;
  // A month and its year: "oh three over two thousand and eight".
  if (words[0] === "oh" && words[2] === "over")
    return pair(words.slice(1), ["over"])?.join("/").replace(/^\d\//, "0$&");
  const dilution = pair(words, ["to", "in"]);
  if (dilution) return dilution[0] === "1" ? dilution.join(":") : undefined;
  return pair(words, ["over", "out of", "slash", "by"])?.join("/") ?? acuity(words);
});

/** A suture's size: "three oh" as 3-0. */
export const suture: Grammar = (words) => {
  const numbered = words[0] === "number";
  const [size, zero, extra] = words.slice(numbered ? 1 : 0).filter((word: string): boolean => word !== "dash");
  const value = size ? cardinal([size]) : undefined;
  return value && value <= 11 && /^(?:oh|o|zero|nought)$/.test(zero) && !extra
    ? `${numbered ? "#" : ""}${value}-0`
    : undefined;
};

/** "IU" is easily misread as "IV", and "gray" is also a colour, so those two stay as they were said. */
const UNIT_NAMES = new Map([
  ...UNITS.filter(({ symbol }) => !["IU", "Gy", "%"].includes(symbol)).flatMap(({ symbol, names }) =>
    names.flatMap((name: string): [string, string][] => [
      [name, symbol],
      [name.replace(/(met|lit)er/, "$1re"), symbol],
      [name.replace("gram", "gramme"), symbol],
    ]),
  ),
  ["c c", "cc"],
  ["c c's", "cc"],
  ["m l", "mL"],
  ["mils", "mL"],
  ["mics", "mcg"],
]);
const PER = new Map([
  ["minute", "min"],
  ["hour", "hr"],
  ["day", "day"],
  ["second", "sec"],
  ["week", "week"],
  ["dose", "dose"],
  ["kilo", "kg"],
  ["meter squared", "m2"],
  ["metre squared", "m2"],
]);

/** A unit, or several with "per" between them: mg/kg/day. */
export const unit: Grammar = (words) => {
  const names = words.join(" ").split(" per ");
  const symbols = names.map((name: string, i: number) => UNIT_NAMES.get(name) ?? (i > 0 ? PER.get(name) : undefined));
  return symbols.includes(undefined) ? undefined : symbols.join("/");
};

/** The sign between dimensions, and before a count: "three by two", "times three". */
export const times: Grammar = (words) => (words.length === 1 && /^(?:by|times)$/.test(words[0]) ? "x" : undefined);

export const MEASURE_WORDS: readonly string[] = [
  ...UNIT_NAMES.keys(),
  ...PER.keys(),
  ...PREFIXES.keys(),
  "to dash in over out of slash by times per cent percent and half",
].flatMap((name: string): string[] => name.split(" "));
