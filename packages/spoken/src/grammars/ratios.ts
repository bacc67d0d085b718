import { withoutSuffix } from "./amounts.js";
import { around, cardinal, isDigits, isZero, type Numeral, numeralOf, twoDigits, type Words } from "./numerals.js";
import { type Parse, type Parser, whole } from "./values.js";

const LINKS = ["over", "out of", "slash", "stroke", "on", "by", "to", "in"];
const SIGNS = new Map<string | undefined, string>(Object.entries({ plus: "+", minus: "-" }));
const PARTS = new Map(
  Object.entries({
    half: 2,
    third: 3,
    thirds: 3,
    quarter: 4,
    quarters: 4,
    fourth: 4,
    fourths: 4,
    eighth: 8,
    eighths: 8,
  }),
);
/** The lines of an eye chart, in feet and in metres. */
const CHART_LINES = new Map([
  [20, [10, 15, 16, 20, 25, 30, 32, 40, 50, 60, 63, 70, 80, 100, 125, 150, 160, 200, 250, 300, 400, 800]],
  [6, [4, 5, 6, 7.5, 9, 9.5, 12, 15, 18, 24, 36, 48, 60]],
]);
const PERIODS = new Map([
  ...["fifty twos", "fifty seconds", "fifty two's", "fifty-twos"].map((name: string) => [name, 52] as const),
  ...["twelfths", "twelves"].map((name: string) => [name, 12] as const),
  ...["sevenths", "sevens"].map((name: string) => [name, 7] as const),
]);

/** The year after a month, as in "ten slash oh eight". */
function paddedYear(month: Numeral | undefined, words: Words): Numeral | undefined {
  const year = month && month.amount <= 12 && isZero(words[0]) ? twoDigits(words) : undefined;
  return year ? { digits: `0${year}`, amount: year, manner: "cardinal" } : undefined;
}

/** Pressures, scores, strengths and dilutions: 120/80, 7/10, 4+/5, 1:1000. */
export const ratio: Parser = (words) => {
  const isPadded = isZero(words[0]) && (words[2] === "over" || words[2] === "slash");
  const [rest, suffix = ""] = withoutSuffix(isPadded ? words.slice(1) : words);
  return LINKS.filter((link: string): boolean => rest.includes(link === "out of" ? "out" : link)).flatMap(
    (link: string): Parse[] => {
      const [left, right] = around(rest, link) ?? [[], []];
      const sign = SIGNS.get(left.at(-1)) ?? "";
      const top = numeralOf(sign ? left.slice(0, -1) : left);
      const bottom = numeralOf(right) ?? (link === "over" || link === "slash" ? paddedYear(top, right) : undefined);
      if (!top || !bottom || (sign && (top.amount > bottom.amount || bottom.amount > 6))) return [];
      const isOdds = link === "to" || link === "in";
      if (isOdds && top.amount !== 1 && bottom.amount !== 1) return [];
      const text = `${isPadded ? "0" : ""}${top.digits}${sign}${isOdds ? ":" : "/"}${bottom.digits}${suffix}`;
      return [whole(words, "ratio", text, { type: "ratio", top, bottom, link })];
    },
  );
};

export const fraction: Parser = (words) => {
  const bottom = words.length === 2 ? PARTS.get(words[1]) : undefined;
  const top = bottom && cardinal(words.slice(0, 1), bottom);
  return top && bottom ? [whole(words, "ratio", `${top}/${bottom}`, { type: "fraction", top, bottom })] : [];
};

/** Every way to cut the words into this many numbers. */
function cuts(words: Words, count: number): Numeral[][] {
  if (count === 1) return [numeralOf(words)].flatMap((last) => (last?.amount ? [[last]] : []));
  return words.slice(1, 7).flatMap((_: string, i: number): Numeral[][] => {
    const first = numeralOf(words.slice(0, i + 1));
    const rest = words.slice(words[i + 1] === "slash" ? i + 2 : i + 1);
    return first?.amount ? cuts(rest, count - 1).map((others: Numeral[]) => [first, ...others]) : [];
  });
}

/** The strengths of a combined drug: "five three twenty five" as 5/325. */
export const strengths: Parser = (words) =>
  [...cuts(words, 2), ...(words.length > 3 ? cuts(words, 3) : [])]
    .filter((parts: Numeral[]): boolean => parts.every(({ manner }): boolean => manner !== "digits"))
    .map((parts: Numeral[]) =>
      whole(words, "ratio", parts.map(({ digits }): string => digits).join("/"), { type: "strengths", parts }),
    );

/** A visual acuity, said with no "over", and with the letters missed or gained: 20/40, 6/9, 20/25-2. */
export const acuity: Parser = (words) => {
  const distance = cardinal(words.slice(0, 1)) ?? 0;
  const sign = SIGNS.get(words.at(-2));
  const letters = sign ? cardinal(words.slice(-1), 5) : 0;
  const line = numeralOf(words.slice(1, sign ? -2 : undefined))?.amount ?? 0;
  if (letters === undefined || !CHART_LINES.get(distance)?.includes(line)) return [];
  return [
    whole(words, "ratio", `${distance}/${line}${sign ? sign + letters : ""}`, { type: "acuity", distance, line }),
  ];
};

/** "Two fifty twos" as 2/52, and the same said with a plain "fifty two". */
export const period: Parser = (words) =>
  [1, 2].flatMap((at: number): Parse[] => {
    const [count, rest] = [cardinal(words.slice(0, at), 52), words.slice(at)];
    const named = PERIODS.get(rest.join(" "));
    const of = named ?? (rest.some(isDigits) ? undefined : cardinal(rest));
    if (!count || !of || ![7, 12, 52].includes(of)) return [];
    return [whole(words, "ratio", `${count}/${of}`, { type: "period", count, of, isPlain: !named })];
  });

/** Grades and weeks that are added: 3+4=7, 32+4. */
export const sum: Parser = (words) => {
  const [terms, total] = around(words, "equals") ?? around(words, "equal") ?? [words];
  const parts = [...(around(terms, "plus") ?? []), ...(total ? [total] : [])].map((side: Words) => cardinal(side, 50));
  const [first, second, result] = parts;
  if (first === undefined || second === undefined || second > 9 || (total && result === undefined)) return [];
  const text = `${first}+${second}${total ? `=${result}` : ""}`;
  return [whole(words, "number", text, { type: "sum", parts: parts as number[] })];
};

/** A suture's size: "three oh" as 3-0, and "oh" as 0. */
export const suture: Parser = (words) => {
  const sign = words[0] === "number" ? "#" : "";
  const rest = words.slice(sign ? 1 : 0).filter((word: string, i: number): boolean => word !== "dash" || i !== 1);
  const size = rest.length === 1 ? 0 : rest.length === 2 ? cardinal(rest.slice(0, 1), 12) || undefined : undefined;
  if (size === undefined || !isZero(rest.at(-1))) return [];
  return [whole(words, "suture", size ? `${sign}${size}-0` : `${sign}0`, { type: "suture", size })];
};
