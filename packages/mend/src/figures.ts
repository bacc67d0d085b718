import type { Draft } from "@medpunct/language";
import { numberValue } from "@medpunct/normalize";
import { THREADS } from "@medpunct/spoken";
import { isMonth, keyOf } from "./numbers.js";
import type { Rule } from "./respelling.js";

const FUSED_VALUE = /^(BMI|ASA|GCS|BP|HR|RR|INR|EF|PSA|BUN|WBC|TSH|ESR|CRP)-?(\d+(?:[./]\d+)?%?)$/;
const BEFORE_LIST = /^(?:colon|plan|treatment|assessment|impression|diagnos[ei]s|medications|recommendations)$/;
/** Shortly before "number", these make a noun of it: "gave her our number to call". */
const BEFORE_NOUN = /^(?:the|a|an|this|that|my|our|your|his|her|their|phone|telephone|contact|office|emergency|in)$/;
const HOMOPHONES: ReadonlyMap<string, number> = new Map([
  ["to", 2],
  ["too", 2],
  ["for", 4],
]);
const isBare = ({ trail }: Draft): boolean => trail === "";
const ONLY_MARK = /^[.,]?$/;

/** A measure that is run into its value: "BMI31". */
const fusedValue: Rule = (words, at) => {
  const parts = FUSED_VALUE.exec(words[at].text);
  return parts ? { length: 1, text: `${parts[1]} ${parts[2]}` } : undefined;
};

/** An age that a pause has cut in two: "a 50. Eight-year-old". Only its article shows that the tens stand for nothing else. */
const cutAge: Rule = (words, at, before) => {
  const [word, next] = [words[at], words.at(at + 1)];
  if (!/^[2-9]0$/.test(word.text) || !ONLY_MARK.test(word.trail) || !/^(?:an?|this)$/i.test(before.at(-1)?.text ?? ""))
    return undefined;
  if (!next) return "wait";
  const [, said = ""] = /^(\w+)-year-old$/.exec(keyOf(next)) ?? [];
  const units = numberValue(said) ?? Number(said);
  return units >= 1 && units <= 9
    ? { length: 2, text: `${Number(word.text) + units}-year-old`, isListed: true }
    : undefined;
};

/** A date's year, half written: "May 2000 and 5". */
const halfYear: Rule = (words, at, before) => {
  if (words[at].text !== "2000" || words[at].trail === "." || !before.some(isMonth)) return undefined;
  const [link, units, after] = words.slice(at + 1, at + 4);
  if (link && keyOf(link) !== "and") return undefined;
  if (!units || (!after && !units.trail)) return "wait";
  const isCount = !units.trail && /^(?:(?:year|month|week|day|time)s?|more|other)$/.test(keyOf(after));
  return /^(?:[1-9]|[12]\d)$/.test(units.text) && !isCount
    ? { length: 3, text: String(2000 + Number(units.text)), isListed: true }
    : undefined;
};

/** A day after its month has no ending, as when it is written from words: "March 3rd". */
const ordinalDay: Rule = (words, at, before) => {
  const [, day] = /^([12]?\d|3[01])(?:st|nd|rd|th)$/.exec(words[at].text) ?? [];
  return day && before.slice(-1).some((word) => isMonth(word) && !word.trail) ? { length: 1, text: day } : undefined;
};

/** A suture's size: "4-O" anywhere, and "40" or "4.0" before what it is made of. */
const sutureSize: Rule = (words, at) => {
  const [word, next] = [words[at], words.at(at + 1)];
  const [, size] = /^(\d|1[01])(?:-?O|-[Oo]h?)$/.exec(word.text) ?? [];
  if (size) return { length: 1, text: `${size}-0` };
  if (!/^[2-9]\.?0$/.test(word.text) || word.trail) return undefined;
  if (!next) return "wait";
  return THREADS.has(keyOf(next)) ? { length: 1, text: `${word.text[0]}-0`, isListed: true } : undefined;
};

/** A time with a point in it: "8.15 a.m.". Quarters may be a morning's or an evening's dose, so they stay. */
const clockTime: Rule = (words, at) => {
  const [word, next] = [words[at], words.at(at + 1)];
  if (!/^(?:[1-9]|1[0-2])\.(?!25|50)[0-5]\d$/.test(word.text) || word.trail) return undefined;
  if (!next) return "wait";
  return /^[ap]\.m\.$/.test(next.text) ? { length: 1, text: word.text.replace(".", ":"), isListed: true } : undefined;
};

const degreeSign: Rule = (words, at) => {
  const [, value] = /^(\d{2,3}(?:\.\d)?)°$/.exec(words[at].text) ?? [];
  return value ? { length: 1, text: `${value} degrees` } : undefined;
};

/** "No. 2", "Number. Two" or "number to" for a spoken "number two". Each may be meant as it stands, so only a list's own count makes it an item, and it is listed. */
function createItemRule(): Rule {
  let last = 0;
  return (words, at, before) => {
    const [word, next] = [words[at], words.at(at + 1)];
    const isAbbreviated = word.text === "No" && word.trail === ".";
    if (!isAbbreviated && keyOf(word) !== "number") return undefined;
    if (!next) return "wait";
    const homophone = isAbbreviated ? undefined : HOMOPHONES.get(keyOf(next));
    const value = homophone ?? numberValue(keyOf(next)) ?? Number(next.text);
    if (value !== 1 && value !== last + 1) return undefined;
    const isMisheard = isAbbreviated || homophone !== undefined || word.trail !== "";
    const opensList = before.some((one: Draft): boolean => BEFORE_LIST.test(keyOf(one)));
    const isNoun =
      !isAbbreviated && before.some((one, i) => before.slice(i).every(isBare) && BEFORE_NOUN.test(keyOf(one)));
    const isAnswer = isAbbreviated && before.at(-1)?.trail === "?";
    if (isMisheard && (isNoun || isAnswer || (value === 1 && !opensList))) return undefined;
    last = value;
    return isMisheard ? { length: 2, text: `number ${value}`, isListed: true } : undefined;
  };
}

/** The rules for figures that a recogniser writes in a way of its own, for one text. */
export const createFigureRules = (): Rule[] => [
  fusedValue,
  cutAge,
  halfYear,
  ordinalDay,
  sutureSize,
  clockTime,
  degreeSign,
  createItemRule(),
];
