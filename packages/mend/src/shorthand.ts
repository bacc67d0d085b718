import { isTitle } from "@medpunct/normalize";
import { keyOf } from "./numbers.js";
import type { Rule } from "./respelling.js";

const SPELT = /^(?:[A-Z]\.){2,}$|^[A-Z](?:-[A-Z])+$/;
/** Any other two letters may be a person's initials, a degree or a country. */
const TWO_LETTERS = /^(?:CT|IV|IM|PO|ER|GI|GU|MI|BP)$/;
const LEVEL = /^[CTLS]\d\d?$/;
const SHOUTED_UNIT = /^(?:MG|MCG|MM|CM|ML|KG)$/;
const TWO_LEVELS = /^([CL]\d)([CTLS]\d)$|^(T\d\d)([TL]\d\d?)$/;

/** An abbreviation with its letters kept apart: "M.R.I.", "B-I-D". */
const speltLetters: Rule = (words, at, before) => {
  const { text } = words[at];
  if (!SPELT.test(text) || before.slice(-1).some((word) => isTitle(keyOf(word)))) return undefined;
  const letters = text.replace(/[.-]/g, "");
  return letters.length > 2 || TWO_LETTERS.test(letters) ? { length: 1, text: letters } : undefined;
};

/** Two names run together: "L5S1", "S1S2". */
const fusedPair: Rule = (words, at) => {
  const { text } = words[at];
  if (text === "S1S2") return { length: 1, text: "S 1 S 2" };
  const levels = TWO_LEVELS.exec(text)?.slice(1).filter(Boolean);
  return levels && { length: 1, text: levels.join("-") };
};

/** Two levels with only a space between are one space of the spine, unless more follow: "L4 L5". */
const spacedLevels: Rule = (words, at, before) => {
  const [word, next, third] = words.slice(at, at + 3);
  if (!LEVEL.test(word.text) || word.trail || before.slice(-1).some(({ text }) => LEVEL.test(text))) return undefined;
  if (!next || (LEVEL.test(next.text) && !next.trail && !third)) return "wait";
  const isPair =
    TWO_LEVELS.test(word.text + next.text) && (next.trail !== "" || !/^(?:and|or|[CTLS]\d+)$/.test(third.text));
  return isPair ? { length: 2, text: `${word.text}-${next.text}`, isListed: true } : undefined;
};

const shoutedUnit: Rule = (words, at, before) =>
  SHOUTED_UNIT.test(words[at].text) && /\d$/.test(before.at(-1)?.text ?? "") && !before.at(-1)?.trail
    ? { length: 1, text: words[at].text.toLowerCase() }
    : undefined;

/** "Q4H", parted as it was said, for rewriting to put in the house's form. */
const fusedInterval: Rule = (words, at) => {
  const [, hours] = /^Q(\d\d?)H$/.exec(words[at].text) ?? [];
  return hours ? { length: 1, text: `q ${hours} h` } : undefined;
};

/** After a place and a comma, "OK" is a state. */
const okay: Rule = (words, at, before) =>
  words[at].text === "OK" && before.at(-1)?.trail !== "," ? { length: 1, text: "okay" } : undefined;

/** The rules for abbreviations that a recogniser writes in a way of its own. */
export const SHORTHAND_RULES: readonly Rule[] = [
  speltLetters,
  fusedPair,
  spacedLevels,
  shoutedUnit,
  fusedInterval,
  okay,
];
