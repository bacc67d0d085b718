import { cardinal, digitString, inHalves, isDigits, ordinal, twoDigits, type Words } from "./numerals.js";
import { KEPT, type Parse, type Parser, type Piece, whole } from "./values.js";

export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

const BY_FORM = new Map(MONTHS.map((month: string): [string, string] => [month.toLowerCase(), month]));

export const monthOf = (word = ""): string | undefined => BY_FORM.get(word);

const withEnding = (rank: number): string =>
  rank + ((Math.floor(rank / 10) !== 1 && ["", "st", "nd", "rd"][rank % 10]) || "th");

/** "Twenty first" as 21st. */
export const rank: Parser = (words) => {
  const value = ordinal(words);
  return value ? [whole(words, "rank", withEnding(value), { type: "rank", rank: value })] : [];
};

/** A day with its month, in either order: "june fifth", "june the fifth", "fifth of june", "five june". */
export const day: Parser = (words) => {
  const isMonthFirst = monthOf(words[0]) !== undefined;
  const month = monthOf(isMonthFirst ? words[0] : words.at(-1));
  const others = words[isMonthFirst ? 1 : words.length - 2] === (isMonthFirst ? "the" : "of") ? [KEPT, KEPT] : [KEPT];
  const said = isMonthFirst ? words.slice(others.length) : words.slice(0, -others.length);
  const asRank = ordinal(said) ?? (said.length === 1 ? Number(/^(\d+)(?:st|nd|rd|th)$/.exec(said[0])?.[1]) : 0);
  const value = asRank || cardinal(said);
  if (!month || !value || value > 31) return [];
  const isRanked = asRank > 0 && (!isMonthFirst || others.length > 1 || /^\d/.test(said[0]));
  const own: Piece = {
    size: said.length,
    kind: isRanked ? "rank" : asRank ? "day" : "number",
    text: isRanked ? withEnding(value) : String(value),
  };
  const pieces = isMonthFirst ? [...others, own] : [own, ...others];
  return [{ value: { type: "day", day: value, month, isOrdinal: asRank > 0 }, pieces }];
};

/** One or two digits, with the zero that was said before them. */
function field(words: Words): string | undefined {
  const value = twoDigits(words);
  return value === undefined ? cardinal(words, 100)?.toString() : String(value).padStart(2, "0");
}

/** 10:30, 14:05, 08:00. */
export const time: Parser = (words) =>
  [1, 2].flatMap((cut: number): Parse[] => {
    const hour = digitString(words.slice(0, cut)) === "00" ? "00" : field(words.slice(0, cut));
    const rest = words.slice(words[cut] === "colon" ? cut + 1 : cut);
    const minute = rest.join() === "hundred" || digitString(rest) === "00" ? 0 : twoDigits(rest);
    if (!hour || minute === undefined || Number(hour) > 23 || minute > 59) return [];
    const text = `${hour}:${String(minute).padStart(2, "0")}`;
    return [whole(words, "time", text, { type: "time", hour: Number(hour), minute })];
  });

function year(words: Words): string | undefined {
  const value = words.length === 1 && isDigits(words[0]) ? Number(words[0]) : (cardinal(words) ?? inHalves(words) ?? 0);
  if (value >= 1900 && value < 2100) return String(value);
  return digitString(words) === "00" ? "00" : twoDigits(words)?.toString().padStart(2, "0");
}

const isSeparator = (word: string): boolean => word === "slash" || word === "dash" || word === "stroke";

/** A date said as three numbers, in the order said. */
export const date: Parser = (words) => {
  // "One oh five slash fifty eight" is a pressure.
  if (words.length < 3 || words.filter(isSeparator).length === 1) return [];
  const bare = (part: Words): Words => (isSeparator(part[0]) ? part.slice(1) : part);
  const parses: Parse[] = [];
  for (let i = 1; i <= 2; i++) {
    for (let j = i + 1; j <= i + 3; j++) {
      const texts = [field(words.slice(0, i)), field(bare(words.slice(i, j))), year(bare(words.slice(j)))];
      const [first, second, last] = texts.map(Number);
      if (Math.min(first, second) < 1 || Math.min(first, second) > 12 || Math.max(first, second) > 31) continue;
      if (!texts.includes(undefined))
        parses.push(whole(words, "date", texts.join("/"), { type: "date", fields: [first, second], year: last }));
    }
  }
  return parses;
};
