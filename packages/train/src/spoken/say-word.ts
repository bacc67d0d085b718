import { isQuantity, spellNumber, spokenForm, unitOfSymbol } from "@medpunct/normalize";
import { GRAMMARS, type Link, MONTHS, type SpanClass } from "@medpunct/spoken/tagging";
import { digitByDigit, sayOrdinal } from "../augment/speak.js";
import type { Random } from "../random.js";

/** A spoken word with the tags that would write it back. */
export interface Tagged {
  form: string;
  kind: SpanClass;
  link: Link;
}

/** One speaker's ways with words. */
export interface Accent {
  british: boolean;
  /** How often 120 is "one twenty", and COPD is spelled out. */
  clips: number;
  spells: number;
  /** The recogniser writes digits and hyphens itself, as Whisper does. */
  typed: boolean;
}

export const span = (kind: SpanClass, words: readonly string[]): Tagged[] =>
  words.map((form: string, i: number): Tagged => ({ form, kind, link: i > 0 ? "inside" : "opens" }));

export const plain = (words: readonly string[]): Tagged[] => words.flatMap((word: string) => span("word", [word]));

/** A span of the class if its grammar reads these words, and otherwise nothing. */
const checked = (kind: SpanClass, words: readonly string[]): Tagged[] | undefined =>
  GRAMMARS[kind](words) === undefined ? undefined : span(kind, words);

const TITLES = new Map([
  ["Dr", ["doctor"]],
  ["Drs", ["doctors"]],
  ["Mr", ["mister"]],
  ["Mrs", ["missus", "missus", "misses"]],
  ["Ms", ["miz"]],
  ["Prof", ["professor"]],
]);
const PER = new Map([
  ["min", "minute"],
  ["hr", "hour"],
  ["h", "hour"],
  ["day", "day"],
  ["d", "day"],
  ["sec", "second"],
  ["m2", "meter squared"],
]);
const FRACTIONS = new Map([
  ["1/2", "one half"],
  ["1/3", "one third"],
  ["2/3", "two thirds"],
  ["1/4", "one quarter"],
  ["3/4", "three quarters"],
]);
const NUMBER = String.raw`(?:\d[\d,]*(?:\.\d+)?|\.\d+)`;

/** Makes a function that says one written word aloud, in one of the ways that people do. */
export function createVoice(
  accent: Accent,
  random: Random,
): (text: string, before: string, isHeading: boolean) => Tagged[] {
  const zero = (): string => random.pick(accent.british ? ["nought", "nought", "oh", "zero"] : ["zero", "zero", "oh"]);
  const twoDigits = (value: number): string[] => [...(value < 10 ? ["oh"] : []), ...spellNumber(value)];

  function whole(digits: string): string[] {
    const value = Number(digits);
    if (digits.length > 7 || (digits.length > 1 && digits[0] === "0"))
      return digitByDigit(digits).map((word: string) => (word === "zero" ? zero() : word));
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

  function unit(text: string): Tagged[] | undefined {
    const names = text.split("/").map((part: string, i: number): string | undefined => {
      const known = unitOfSymbol(part === "gm" ? "g" : part)?.names.filter(
        (name: string): boolean => /re(?:s|$)/.test(name) === accent.british || !/(?:met|lit)(?:er|re)/.test(name),
      );
      if (part === "cc") return random.pick(["cc", "c c", "ccs", "cc's"]);
      return (i > 0 ? PER.get(part) : undefined) ?? known?.[(i > 0 || random.chance(0.12)) && known.length > 1 ? 1 : 0];
    });
    return names.includes(undefined) ? undefined : checked("unit", names.join(" per ").split(" "));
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
    if (FRACTIONS.has(text) && random.chance(0.7)) return span("ratio", `${FRACTIONS.get(text)}`.split(" "));
    const two = match(`(${NUMBER})([-/:])(${NUMBER})([%+]?)`);
    if (!two) return undefined;
    const isScore = /^(?:[4-6]|10|30)$/.test(two[2]) && random.chance(0.6);
    const link =
      two[1] === "-"
        ? "to"
        : two[1] === ":"
          ? random.pick(["to", "in"])
          : isScore
            ? "out of"
            : random.chance(0.93)
              ? "over"
              : "slash";
    return checked(two[1] === "-" ? "range" : "ratio", [
      ...number(two[0]),
      ...link.split(" "),
      ...number(two[2]),
      ...sign(two[3]),
    ]);
  }

  function code(text: string): Tagged[] | undefined {
    const pieces =
      text
        .toLowerCase()
        .replace(/^q\./, "q")
        .replace(/\.$/, "")
        .match(/\d+|[a-z]+|[^.]/g) ?? [];
    const link = random.chance(0.75) ? [] : [random.pick(["to", "through", "dash"])];
    const say = (spelled: boolean): string[] =>
      pieces.flatMap((piece: string) =>
        /\d/.test(piece)
          ? whole(piece)
          : piece === "-"
            ? pieces[0] === "q"
              ? ["to"]
              : link
            : piece === "/"
              ? ["slash"]
              : spelled
                ? [...piece]
                : [piece],
      );
    return (
      (random.chance(0.5) ? checked("code", say(false)) : undefined) ??
      (pieces.every((piece: string) => piece.length <= 4) ? checked("code", say(true)) : undefined)
    );
  }

  function lettered(text: string, isHeading: boolean): Tagged[] | undefined {
    const bare = text.replace(/\.$/, "");
    const form = spokenForm(text);
    if (TITLES.has(bare) && random.chance(bare === "Ms" ? 0.2 : 0.8))
      return span("title", [random.pick(TITLES.get(bare) ?? [])]);
    if (/^(?:[a-z]\.)+[a-z]$/.test(form))
      return random.chance(accent.spells)
        ? span("dotted", form.split("."))
        : (checked("dotted", [form.replaceAll(".", "")]) ?? plain([form.replaceAll(".", "")]));
    if (/^[A-Z]{1,2}[&/][A-Z]{1,2}$/.test(text))
      return span(
        "letters",
        [...form].map((char: string) => ({ "&": "and", "/": "slash" })[char] ?? char),
      );
    const isAcronym =
      /^[A-Z]{2,5}s?$|^p[A-Z]$/.test(text) &&
      !(
        isHeading &&
        /[AEIOU].*[AEIOU]|^(?:OF|AND|THE|FOR|TO|ON|AT|IN|PAST|PLAN|NECK|SKIN|BACK|HEAD|LUNGS|CHEST|EXAM|BLOOD|LOSS|SIGNS|LABS|PSYCH)$/.test(
          text,
        )
      );
    if (isAcronym && random.chance(accent.spells)) return span("letters", [...form]);
    const name = /^(Mc|O')([A-Z][a-z]{2,})$/.exec(text);
    return name && random.chance(0.5)
      ? span("surname", [name[1] === "Mc" ? "mc" : "o", name[2].toLowerCase()])
      : undefined;
  }

  function say(text: string, before: string, isHeading: boolean): Tagged[] {
    const form = spokenForm(text);
    if (accent.typed && random.chance(0.9)) return plain([form]);
    const isAfterNumber = isQuantity(spokenForm(before));
    if (isAfterNumber && GRAMMARS.unit([form]) !== undefined) return span("unit", [form]);
    if (text === "x") return span("times", [isAfterNumber ? "by" : "times"]);
    const said =
      (isAfterNumber ? unit(text) : undefined) ?? (/\d/.test(text) ? numeric(text, before) : lettered(text, isHeading));
    if (said) return said;
    // A count or a unit that touches its number: x3, 5mg, 2x3.
    const touching = /^(x)(\d+)$|^([\d.]+)(x)([\d.]+)$|^([\d.]+)(mg|cm|mm|mL|cc)$/.exec(text)?.slice(1).filter(Boolean);
    if (touching) return touching.flatMap((part: string, i: number) => say(part, touching[i - 1] ?? before, false));
    const coded = /\d/.test(text) ? code(text) : undefined;
    if (coded) return coded;
    const parts = text.split(/([-/])/);
    if (parts.length === 1 || parts.includes("")) return plain([form]);
    const spans = parts.map((part: string, i: number): Tagged[] => {
      if (part === "-") return !/\d/.test(text) && random.chance(0.04) ? span("command", ["hyphen"]) : [];
      if (part === "/") return isAfterNumber || /\d/.test(text) ? plain(["per"]) : span("command", ["slash"]);
      return say(part, parts[i - 2] ?? before, isHeading);
    });
    return spans.flatMap((own: Tagged[], i: number): Tagged[] =>
      parts[i - 1] === "-" && spans[i - 1].length === 0 ? [{ ...own[0], link: "hyphen" }, ...own.slice(1)] : own,
    );
  }

  return say;
}
