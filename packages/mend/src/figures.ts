import type { Draft } from "@medpunct/language";
import { numberValue } from "@medpunct/normalize";
import type { Lexicon } from "@medpunct/terms";
import { isMonth, keyOf } from "./numbers.js";
import { mended } from "./terms.js";

/** What to write in place of the first `length` words. `wait`: it takes more words to tell. */
type Found = { length: number; text: string; isListed?: boolean } | "wait" | undefined;
type Rule = (words: readonly Draft[], at: number, before: readonly Draft[]) => Found;

const FUSED_VALUE = /^(BMI|ASA|GCS|BP|HR|RR|INR|EF|PSA|BUN|WBC|TSH|ESR|CRP)-?(\d+(?:[./]\d+)?%?)$/;
const BEFORE_LIST = /^(?:colon|plan|treatment|assessment|impression|diagnos[ei]s|medications|recommendations)$/;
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

/** "No. 2" for a spoken "number two". It may be an answer, so only a list's own count makes it one, and it is listed. */
function createItemRule(): Rule {
  let last = 0;
  return (words, at, before) => {
    const [word, next] = [words[at], words.at(at + 1)];
    const isAbbreviated = word.text === "No" && word.trail === ".";
    if (!isAbbreviated && keyOf(word) !== "number") return undefined;
    if (!next) return "wait";
    const value = numberValue(keyOf(next)) ?? Number(next.text);
    if (value !== 1 && value !== last + 1) return undefined;
    const opensList = before.some((one: Draft): boolean => BEFORE_LIST.test(keyOf(one)));
    if (isAbbreviated && (before.at(-1)?.trail === "?" || (value === 1 && !opensList))) return undefined;
    last = value;
    return isAbbreviated ? { length: 2, text: `number ${value}`, isListed: true } : undefined;
  };
}

const LOOK_BACK = 2;

/** Makes the stage that puts right the figures that a recogniser wrote in a way of its own. It ends at a typist's layout. */
export function createFigureMender(lexicon: Lexicon): (drafts: readonly Draft[], atEnd: boolean) => Draft[] {
  const rules = [fusedValue, cutAge, halfYear, createItemRule()];
  let [held, before]: Draft[][] = [[], []];
  let isTyped = false;
  return (drafts, atEnd) => {
    const [words, out]: Draft[][] = [held.concat(drafts), []];
    let at = 0;
    while (at < words.length) {
      isTyped ||= words[at].mark === "COLON";
      let found: Found;
      if (!isTyped && /\d|^(?:no|number)$/i.test(words[at].text))
        for (const rule of rules) found ??= rule(words, at, before);
      if (found === "wait" && !atEnd) break;
      if (!found || found === "wait") out.push(words[at++]);
      else {
        const doubt = found.isListed ? ({ reason: "mended", severity: "high" } as const) : undefined;
        out.push(...mended({ from: words.slice(at, at + found.length), text: found.text, doubt }, lexicon));
        at += found.length;
      }
      before = [...before.slice(1 - LOOK_BACK), words[at - 1]];
    }
    held = words.slice(at);
    return out;
  };
}
