import { isQuantity, spellNumber, spokenForm, unitOfSymbol } from "@medpunct/normalize";
import { GRAMMARS } from "@medpunct/spoken/tagging";
import type { Random } from "../random.js";
import { createNumberVoice } from "./say-number.js";
import { type Accent, checked, plain, span, type Tagged } from "./tagged.js";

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
const ROMAN = "I II III IV V VI VII VIII IX X XI XII".split(" ");

/** Makes a function that says one written word aloud, in one of the ways that people do. */
export function createVoice(
  accent: Accent,
  random: Random,
): (text: string, before: string, isHeading: boolean) => Tagged[] {
  const { whole, numeric } = createNumberVoice(accent, random);

  function unit(text: string): Tagged[] | undefined {
    const names = text.split("/").map((part: string, i: number): string | undefined => {
      const known = unitOfSymbol(part === "gm" ? "g" : part)?.names.filter(
        (name: string): boolean => /re(?:s|$)/.test(name) === accent.british || !/(?:met|lit)(?:er|re)/.test(name),
      );
      const spelled = [...part.toLowerCase()];
      if (random.chance(0.08 * accent.spells) && GRAMMARS.unit(spelled)) return spelled.join(" ");
      if (part === "cc") return random.pick(["cc", "c c", "ccs", "cc's"]);
      return (i > 0 ? PER.get(part) : undefined) ?? known?.[(i > 0 || random.chance(0.12)) && known.length > 1 ? 1 : 0];
    });
    return names.includes(undefined) ? undefined : checked("unit", names.join(" per ").split(" "));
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
    const parts = form.split("-");
    const named = parts.length > 1 && !isHeading ? checked("letters", parts) : undefined;
    if (named) return named;
    const isAcronym =
      /^[A-Z]{2,5}s?$|^[a-z][A-Z]{1,3}$|^[A-Z]{2}[a-z]$/.test(text) &&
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
    // A recogniser that writes digits still leaves "142 over 88" and "20 milligrams" half written.
    const isHalfWritten = /^[\d.]+[/~x-][\d.]+$|^(?:x|mg|mcg|mL|cm|mm)$/.test(text) && random.chance(0.6);
    if (accent.typed && !isHalfWritten && !text.includes("~") && random.chance(0.9)) return plain([form]);
    const isRoman =
      ROMAN.includes(text) && (/^(?:II|III|VII|VIII|XII)$/.test(text) || /^(?:stage|grade|type|class)$/i.test(before));
    if (isRoman) return span("number", spellNumber(ROMAN.indexOf(text) + 1));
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
