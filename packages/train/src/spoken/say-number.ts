import { spellNumber } from "@medpunct/normalize";
import { MONTHS } from "@medpunct/spoken/tagging";
import { digitByDigit, sayOrdinal } from "../augment/speak.js";
import type { Random } from "../random.js";
import { type Accent, checked, plain, span, type Tagged } from "./tagged.js";

const FRACTIONS = new Map([
  ["1/2", "one half"],
  ["1/3", "one third"],
  ["2/3", "two thirds"],
  ["1/4", "one quarter"],
  ["3/4", "three quarters"],
]);
const NUMBER = String.raw`(?:\d[\d,]*(?:\.\d+)?|\.\d+)`;

/** One speaker's ways with numbers. */
export interface NumberVoice {
  /** A string of digits. */
  whole(digits: string): string[];
  /** A written number of any kind, if it is one that this voice knows. `before` is the word before it. */
  numeric(text: string, before: string): Tagged[] | undefined;
}

export function createNumberVoice(accent: Accent, random: Random): NumberVoice {
  const zero = (): string => random.pick(accent.zeros);
  const twoDigits = (value: number): string[] => [
    ...(value < 10 ? [accent.zeros.includes("o") ? "o" : "oh"] : []),
    ...spellNumber(value),
  ];

  /** An identifier, in which a British speaker doubles a repeated digit. */
  function oneByOne(digits: string): string[] {
    const groups = accent.british ? (digits.match(/(.)\1?/g) ?? []) : [...digits];
    return groups.flatMap((group: string): string[] => [
      ...(group.length > 1 ? ["double"] : []),
      group[0] === "0" ? zero() : spellNumber(Number(group[0]))[0],
    ]);
  }

  function whole(digits: string): string[] {
    const value = Number(digits);
    if (accent.typed && random.chance(0.8)) return [digits];
    const isIdentifier = digits.length > 4 ? value % 100 !== 0 : digits.length === 3 && random.chance(0.03);
    if (isIdentifier || digits.length > 7 || (digits.length > 1 && digits[0] === "0")) return oneByOne(digits);
    const isYear =
      value > 1900 && value < 2100 && (value < 2000 || (value > 2009 ? random.chance(0.6) : random.chance(0.1)));
    if (value % 100 !== 0 && (isYear || (value > 100 && value < 1000 && random.chance(accent.clips))))
      return [...spellNumber(Math.floor(value / 100)), ...twoDigits(value % 100)];
    if (value > 1000 && value < 3000 && value % 100 === 0 && value !== 2000 && random.chance(0.3))
      return [...spellNumber(value / 100), "hundred"];
    const words = spellNumber(value);
    if (words[0] === "one" && words.length > 1 && random.chance(0.12)) words[0] = "a";
    const last = words.findLastIndex((word: string): boolean => word === "hundred" || word === "thousand");
    if (last >= 0 && last < words.length - 1 && random.chance(accent.british ? 0.9 : 0.15))
      words.splice(last + 1, 0, "and");
    return words;
  }

  function number(written: string): string[] {
    if (accent.typed && random.chance(0.85)) return [written];
    const [units, fraction] = written.replaceAll(",", "").split(".");
    if (fraction === undefined) return whole(units);
    if (fraction === "5" && Number(units) > 0 && Number(units) < 40 && random.chance(0.15))
      return [...whole(units), "and", "a", "half"];
    const head = Number(units) > 0 ? whole(units) : random.chance(0.3) ? [] : [zero()];
    const isPair = /^[1-9]\d$/.test(fraction) && random.chance(0.15);
    return [
      ...head,
      "point",
      ...(isPair
        ? spellNumber(Number(fraction))
        : digitByDigit(fraction).map((word: string) => (word === "zero" ? zero() : word))),
    ];
  }

  function date(month: number, day: number, year: string): Tagged[] {
    const full = year.length === 2 ? `${Number(year) > 30 ? 19 : 20}${year}` : year;
    if (random.chance(0.3)) {
      const slash = random.chance(0.3) ? ["slash"] : [];
      const [first, second] = (accent.british ? [day, month] : [month, day]).map((value: number) =>
        random.chance(0.5) ? twoDigits(value) : spellNumber(value),
      );
      const said = checked("date", [
        ...first,
        ...slash,
        ...second,
        ...slash,
        ...(year.length === 2 ? twoDigits(Number(year)) : whole(full)),
      ]);
      if (said) return said;
    }
    const name = MONTHS[month - 1].toLowerCase();
    const start = accent.british
      ? [...plain(["the"]), ...span("rank", sayOrdinal(day)), ...plain(["of", name])]
      : [...plain([name]), ...span("day", sayOrdinal(day))];
    return [...start, ...span("number", whole(full))];
  }

  function numeric(text: string, before: string): Tagged[] | undefined {
    const match = (pattern: string): string[] | undefined => new RegExp(`^${pattern}$`).exec(text)?.slice(1);
    const sign = (mark = ""): string[] =>
      ({ "%": accent.british ? ["per", "cent"] : ["percent"], "+": ["plus"], "#": ["number"], "-": ["minus"] })[mark] ??
      [];
    const dated = match(String.raw`(0?[1-9]|1[0-2])[/-](0?[1-9]|[12]\d|3[01])[/-](\d\d|[12]\d{3})`);
    if (dated) return date(Number(dated[0]), Number(dated[1]), dated[2]);
    const clock = match(String.raw`(\d\d?):([0-5]\d)`);
    if (clock) {
      const hour = clock[0][0] === "0" ? twoDigits(Number(clock[0])) : spellNumber(Number(clock[0]));
      if (clock[1] !== "00") return checked("time", [...hour, ...twoDigits(Number(clock[1]))]);
      return Number(clock[0]) > 12 || clock[0][0] === "0"
        ? checked("time", [...hour, "hundred"])
        : span("number", hour);
    }
    const stitch = match(String.raw`(#?)(\d\d?)-0`);
    if (stitch)
      return checked("suture", [
        ...sign(stitch[0]),
        ...spellNumber(Number(stitch[1])),
        random.pick(["oh", "oh", "o", "zero"]),
      ]);
    const ranked = match(String.raw`(\d\d?)(?:st|nd|rd|th)`);
    if (ranked) return checked("rank", sayOrdinal(Number(ranked[0])));
    if (match(String.raw`(\d\d?)`) && MONTHS.includes(before) && random.chance(0.8))
      return checked("day", sayOrdinal(Number(text)));
    const single = match(`([#+-]?)(${NUMBER})([%+]?)`);
    if (single) return checked("number", [...sign(single[0]), ...number(single[1]), ...sign(single[2])]);
    const halved = match(String.raw`(\d+)-1/2`);
    if (halved) return span("number", [...whole(halved[0]), "and", "a", "half"]);
    const phone = match(String.raw`(\d{3})-(\d{3})-(\d{4})`);
    if (phone) return checked("number", phone.flatMap(oneByOne));
    const added = match(String.raw`(\d\d?)\+(\d)`);
    if (added) return checked("number", [...whole(added[0]), "plus", ...whole(added[1])]);
    if (match(`${NUMBER}~${NUMBER}`)) return span("ratio", text.split("~").flatMap(number));
    const graded = match(String.raw`(\d)([+-])/(\d)`);
    if (graded) return checked("ratio", [...whole(graded[0]), ...sign(graded[1]), "out", "of", ...whole(graded[2])]);
    const period = match(String.raw`(\d)/(52|12)`);
    if (period && accent.british)
      return span("ratio", [...whole(period[0]), ...(period[1] === "52" ? ["fifty", "twos"] : ["twelfths"])]);
    if (FRACTIONS.has(text) && random.chance(0.7)) return span("ratio", `${FRACTIONS.get(text)}`.split(" "));
    const two = match(`(${NUMBER})([-/:])(${NUMBER})([%+]?)`);
    if (!two) return undefined;
    // The ends of a range are written with their "to".
    if (two[1] === "-") {
      const last = checked("number", [...number(two[2]), ...sign(two[3])]);
      return last && [...span("number", number(two[0])), ...plain(["to"]), ...last];
    }
    const isScore = /^(?:[4-6]|10|30)$/.test(two[2]) && random.chance(0.6);
    const link =
      two[1] === ":" ? random.pick(["to", "in"]) : isScore ? "out of" : random.chance(0.93) ? "over" : "slash";
    return checked("ratio", [...number(two[0]), ...link.split(" "), ...number(two[2]), ...sign(two[3])]);
  }

  return { whole, numeric };
}
