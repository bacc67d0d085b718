import { cardinal, digitString, type Grammar, inHalves, ordinal, twoDigits, type Words } from "./numerals.js";

export const MONTHS: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

export const monthOf = (word: string | undefined): string | undefined =>
  MONTHS.find((month: string): boolean => month.toLowerCase() === word);

/** "Twenty first" as 21st. */
export const rank: Grammar = (words) => {
  const value = ordinal(words);
  return value === undefined
    ? undefined
    : value + ((Math.floor(value / 10) !== 1 && ["", "st", "nd", "rd"][value % 10]) || "th");
};

/** The day after a month: "fifth" as 5. */
export const day: Grammar = (words) => {
  const value = ordinal(words);
  return value !== undefined && value <= 31 ? String(value) : undefined;
};

/** One or two digits, with the zero that was said before them. */
function field(words: Words): string | undefined {
  const value = twoDigits(words);
  return value === undefined ? cardinal(words, 100)?.toString() : String(value).padStart(2, "0");
}

/** 10:30, 14:05, 08:00. */
export const time: Grammar = (words) => {
  for (const cut of [1, 2]) {
    const hour = field(words.slice(0, cut));
    const rest = words.slice(cut);
    const minute = rest.join() === "hundred" || digitString(rest) === "00" ? 0 : twoDigits(rest);
    if (hour && minute !== undefined && Number(hour) < 24 && minute < 60)
      return `${hour}:${String(minute).padStart(2, "0")}`;
  }
  return undefined;
};

function year(words: Words): string | undefined {
  const value = cardinal(words) ?? inHalves(words) ?? 0;
  return value >= 1900 && value < 2100 ? String(value) : twoDigits(words)?.toString().padStart(2, "0");
}

/** A date said as three numbers, in the order said. One that can be cut in two ways is none. */
export const date: Grammar = (words) => {
  // "One oh five slash fifty eight" is a pressure.
  if (words.filter((word: string): boolean => word === "slash" || word === "dash").length === 1) return undefined;
  const bare = (part: Words): Words => (/^(?:slash|dash)$/.test(part[0]) ? part.slice(1) : part);
  const readings: string[] = [];
  for (let i = 1; i <= 2; i++) {
    for (let j = i + 1; j <= i + 3; j++) {
      const fields = [field(words.slice(0, i)), field(bare(words.slice(i, j))), year(bare(words.slice(j)))];
      const [low, high] = [Number(fields[0]), Number(fields[1])].sort((a, b) => a - b);
      if (!fields.includes(undefined) && low <= 12 && high <= 31) readings.push(fields.join("/"));
    }
  }
  return readings.length === 1 ? readings[0] : undefined;
};
