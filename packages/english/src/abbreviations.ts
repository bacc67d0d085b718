import { abbreviationKey, type DotRule, type Draft, type Flagger } from "@medpunct/language";
import type { HouseStyle } from "@medpunct/model";
import { isDotted, isTitle } from "@medpunct/normalize";

const LATIN = /^(?:[bt]\.i\.d|q\.[\w.-]+|p\.r\.n|p\.o|n\.p\.o|h\.s|[ap]\.m)$/;

const dotted = (text: string, { trail }: Draft): string =>
  text.endsWith(".") || trail.startsWith(".") ? text : `${text}.`;

/** Only a word that we wrote may lose its dots. */
const undotted = (text: string, { spoken }: Draft): string => (spoken === undefined ? text : text.replaceAll(".", ""));

/** "Ms" takes a dot, and "MS" and "ms" are no titles. */
const titleDot: DotRule = (text, draft, house) => {
  if (house.titleDot === false) return undotted(text, draft);
  return /^[A-Z][a-z]/.test(text) ? dotted(text, draft) : text;
};

export function dotRuleOf(word: string): DotRule | undefined {
  if (isTitle(word)) return titleDot;
  if (!isDotted(word) && word !== "etc") return undefined;
  return (text, draft, house) => {
    if (house.latinDots === false && LATIN.test(word)) return undotted(text, draft);
    return /\d$/.test(word) ? text : dotted(text, draft);
  };
}

/** The Joint Commission's "Do Not Use" list, with what it asks for in their place. */
const DO_NOT_USE: Readonly<Record<string, string>> = {
  u: "unit",
  iu: "international unit",
  qd: "daily",
  qod: "every other day",
  ms: "morphine sulfate or magnesium sulfate, if either is meant",
  mso4: "morphine sulfate",
  mgso4: "magnesium sulfate",
};

const flagDoNotUse: Flagger = (text, afterNumber, next) => {
  const [, number = "", letters] = /^([\d.,]*\d)?(.*)$/s.exec(text) as string[];
  const isDose = /^(?:mg|mcg|g|ml|units?|meq)$/.test(letters.toLowerCase() || next.spoken);
  if (isDose && /^\.|\.\d*0$/.test(number)) return `${Number(number.replaceAll(",", ""))}${letters}`;
  const key = abbreviationKey(letters);
  if (key === "u" ? !afterNumber && !number : key === "ms" && text !== "MS") return undefined;
  return Object.hasOwn(DO_NOT_USE, key) ? DO_NOT_USE[key] : undefined;
};

export const flaggerFor = ({ doNotUse }: HouseStyle): Flagger | undefined => (doNotUse ? flagDoNotUse : undefined);
