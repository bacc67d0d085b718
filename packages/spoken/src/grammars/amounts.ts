import { unitOfSymbol } from "@medpunct/normalize";
import { UNIT_NAMES } from "../tables/units.js";
import {
  around,
  cardinal,
  inHalves,
  isScale,
  type Numeral,
  numeralOf,
  pointless,
  toNumeral,
  type Words,
} from "./numerals.js";
import { KEPT, type Parse, type Parser, type Piece, whole } from "./values.js";

const SIGNS = new Map([
  ["number", "#"],
  ["minus", "-"],
  ["plus", "+"],
]);
const SUFFIXES = new Map([
  ["percent", "%"],
  ["per cent", "%"],
  ["plus", "+"],
]);
const SMALL_PERCENTS = new Map([
  ["half", "5"],
  ["half a", "5"],
  ["a half", "5"],
  ["one half", "5"],
  ["quarter", "25"],
  ["a quarter", "25"],
  ["one quarter", "25"],
  ["three quarter", "75"],
  ["three quarters", "75"],
]);
/** A number that a recogniser ran into the next word: "20mg", "six-millimeter", "two-year-old". */
const WITH_UNIT = /^(\d*\.?\d+)([a-zµ]{1,4}(?:\/\w+)*|%)$|^(.+)-([a-z]+)$/;
const WITH_AGE = /^(.+?)(-(?:year|month|week|day)-old)$/;

/** The words less a closing "percent" or "plus", and the sign that stands for it. */
export function withoutSuffix(words: Words): [Words, string | undefined] {
  for (const size of [1, 2]) {
    const suffix = SUFFIXES.get(words.slice(-size).join(" "));
    if (suffix && words.length > size) return [words.slice(0, -size), suffix];
  }
  return [words, undefined];
}

/** The words less a unit or an age that their last word ends in, and how that is written. */
function withoutTail(words: Words): [Words, string] | undefined {
  const last = words[words.length - 1];
  const [, years, age] = WITH_AGE.exec(last) ?? [];
  if (age) return [[...words.slice(0, -1), years], age];
  const [, digits, symbol, number, name] = WITH_UNIT.exec(last) ?? [];
  // "1g" may be a grade and "5L" a tube's size, so a symbol of one letter stays where it is.
  const unit = symbol === "%" ? "%" : symbol?.length > 1 ? unitOfSymbol(symbol)?.symbol : UNIT_NAMES.get(name);
  return unit ? [[...words.slice(0, -1), digits ?? number], unit === "%" ? unit : ` ${unit}`] : undefined;
}

/** One number, with any sign that touches it: 138, -2.25, #11, 48%, 2+. */
export const amount: Parser = (words) => {
  const sign = words.length > 1 ? SIGNS.get(words[0]) : undefined;
  const unsigned = sign ? words.slice(1) : words;
  const [rest, suffix] = withoutTail(unsigned) ?? withoutSuffix(unsigned);
  const small = suffix === "%" ? SMALL_PERCENTS.get(rest.join(" ")) : undefined;
  const numeral = small ? toNumeral(0, "cardinal", small) : numeralOf(rest);
  return [...(numeral ? [numeral] : []), ...(suffix ? [] : pointless(rest))].map((one: Numeral) =>
    whole(words, "number", (sign ?? "") + one.digits + (suffix ?? ""), { type: "amount", numeral: one, sign, suffix }),
  );
};

/** A decade whose ending came as a letter: "fifty s", "nineteen eighty s". */
export const decade: Parser = (words) => {
  const numeral = words.at(-1) === "s" ? numeralOf(words.slice(0, -1)) : undefined;
  if (!numeral || numeral.amount < 20 || numeral.amount % 10 !== 0) return [];
  return [whole(words, "number", `${numeral.digits}s`, { type: "amount", numeral, suffix: "s" })];
};

/** The power of a lens, which goes in quarters: "minus one fifty" as -1.50. */
export const dioptres: Parser = (words) => {
  const sign = words[0] === "number" ? undefined : SIGNS.get(words[0]);
  const rest = words.slice(/^(?:oh|o|zero|nought)$/.test(words[1]) ? 2 : 1);
  const hundredths = (inHalves(rest) ?? cardinal(rest) ?? 0) / 100;
  if (!sign || hundredths === 0 || hundredths % 0.25 !== 0) return [];
  return [whole(words, "number", sign + hundredths.toFixed(2), { type: "dioptres", amount: hundredths })];
};

/** "Five to ten thousand" may start at five thousand. */
function withScaleOf(low: Numeral, high: Words): Numeral | undefined {
  const at = high.findIndex(isScale);
  if (at < 1 || at < high.length - 1) return undefined;
  const [times, scale] = [cardinal(high.slice(0, at)), cardinal(["a", high[at]])];
  const isShared = times && scale && low.amount < times && Number.isInteger(low.amount);
  return isShared ? toNumeral(low.amount * scale) : undefined;
}

/** Two numbers about "to": the ends of a range, or a change from one to the other. Either is written with its "to". */
export const span: Parser = (words) => {
  const [rest, suffix] = withoutSuffix(words);
  const link = ["to", "or", "and"].find((word: string): boolean => rest.includes(word));
  const [left, right] = (link && around(rest, link)) || [[], []];
  const [first, second] = [numeralOf(left), numeralOf(right)];
  if (!first || !second) return [];
  const pieces = (opening: Numeral): Piece[] => [
    { size: left.length, kind: "number", text: opening.digits },
    KEPT,
    { size: words.length - left.length - 1, kind: "number", text: second.digits + (suffix ?? "") },
  ];
  const parses: Parse[] = [];
  const scaled = withScaleOf(first, right);
  if (scaled)
    parses.push({
      value: { type: "range", low: scaled, high: second, sharesScale: true, suffix },
      pieces: pieces(scaled),
    });
  if (link === "to") parses.push({ value: { type: "change", from: first, to: second, suffix }, pieces: pieces(first) });
  if (first.amount < second.amount && (link === "to" || scaled))
    parses.push({ value: { type: "range", low: first, high: second, suffix }, pieces: pieces(first) });
  return parses;
};

/** Two numbers with a hyphen between them: "twenty four dash two". */
export const hyphenated: Parser = (words) => {
  const [rest, suffix] = withoutSuffix(words);
  const [low, high] = (around(rest, "dash") ?? around(rest, "hyphen"))?.map(numeralOf) ?? [];
  if (!low || !high) return [];
  return [
    whole(words, "range", `${low.digits}-${high.digits}${suffix ?? ""}`, {
      type: "ratio",
      top: low,
      bottom: high,
      link: "dash",
    }),
  ];
};

/** A number with its subdivision: "four c", "one b two". */
export const grade: Parser = (words) => {
  const [number, letter, ...rest] = words;
  const value = /^[a-e]$/.test(letter ?? "") ? cardinal([number], 10) : undefined;
  const part = rest.length === 1 ? cardinal(rest, 4) : undefined;
  if (!value || (rest.length > 0 && !part)) return [];
  return [
    whole(words, "code", value + letter.toUpperCase() + (part ?? ""), { type: "grade", grade: value, letter, part }),
  ];
};

/** The number of a list's item: "number two", or just "two". */
export const item: Parser = (words) => {
  const isNamed = words[0] === "number";
  const number = cardinal(words.slice(isNamed ? 1 : 0), 100);
  return number ? [whole(words, "item", String(number), { type: "item", number, isNamed })] : [];
};
