import { isLetter } from "../grammars/letters.js";
import { cardinal, isNumeral, isScale } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { ACRONYMS, DOTTED, LETTERED, PAIRED, SLASHED } from "../tables/acronyms.js";
import { BY_INITIAL, MEASURES } from "../tables/measures.js";
import { NEEDS_NEARBY, YIELDS_NEAR } from "../tables/notation.js";
import { hasUnit, isNear, NEVER, type Setting } from "./setting.js";

const OF_PHONES = /^(?:phone|telephone|tel|fax|mobile|cell|call|called|ring|contact|reached|callback|pager)$/;
const OF_RECORDS =
  /^(?:mrn|record|chart|hospital|nhs|chi|code|codes|cpt|icd|id|identifier|accession|case|specimen|npi|zip|lot|serial|account|reference|ref|extension|ext|bleep|job|policy|claim|member|license|licence|security|batch|model|unit|requisition|order)$/;
/** What has grades with letters: stage 3b, BI-RADS 4C. */
export const GRADED: RegExp =
  /^(?:stage|grade|type|class|category|segments?|levels?|zone|station|\w*-?rads|figo|ckd|phase|group|gustilo|garden|forrest|bethesda|tici|timi|ecog|nyha|ccs|asa|mallampati|killip|rankin|bosniak|schatzker|fitzpatrick|tanner|clark|child|gleason|bipolar|gravida|para|factor|cycle|trisomy|room|ward|bed)$/;
/** A Roman numeral from II to XII, and what may have one. */
const IN_ROMAN = /^(?:iii?|i[vx]|vi{1,3}|xii?)$/;
const NUMBERED_IN_ROMAN = /^(?:type|grade|class|stage|phase|level|zone|factor|axis|leads?|nerves?)$/;
/** Run together, these can be no other word, as "am" and "bid" can. */
const ONLY_LATIN = /^(?:tid|qid|qhs|qam|qpm|prn)$/;
const OF_A_DOSE =
  /^(?:[\d.]*m[cl]?g|m(?:illi|icro)gram(?:me)?s?|units|puffs?|drops?|tablets?|cream|ointment|p\.?o\.?)$/;
export const DETERMINER: RegExp = /^(?:the|an|a|his|her|their|no|any|this|that)$/;

export function identifierCost({ digits, isDigitByDigit, isPhone }: ValueOf<"identifier">, setting: Setting): number {
  const { words, left } = setting;
  if (cardinal(words) !== undefined) return NEVER;
  const isOfRecord = isNear(setting, OF_RECORDS, 5, 0) && !left.subject()?.name && left.previous !== "on";
  const isOfPhone = isNear(setting, OF_PHONES, 6, 0) || (!isOfRecord && /^(?:on|at)$/.test(left.previous));
  if (isPhone && !isOfPhone) return NEVER;
  const isAnnounced = isOfRecord || (isOfPhone && digits.length >= 7) || (left.previous === "number" && isDigitByDigit);
  const oddness =
    (hasUnit(setting) && setting.right.next !== "times" ? 5 : 0) +
    (words.some(isScale) ? 1.5 : 0) -
    (isPhone ? 0.5 : 0);
  // What is announced opens at its first digit.
  if (isAnnounced && !isNumeral(left.previous)) return oddness + (digits.length >= 4 ? -2 : 1.5);
  if (isDigitByDigit) return oddness + (digits.length >= 5 ? 0.5 : 3.5);
  return digits.length >= 5 ? oddness + 7 : NEVER;
}

/** The cost of opening a code with a letter that would end an abbreviation: the "c" of "h c two ninety". */
function inLetters({ left, right, words }: Setting): number {
  const pair = left.previous + words[0];
  if (words[0] === "o" && isNumeral(left.previous) && !right.next.startsWith("sat")) return 3;
  if (!isLetter(left.previous) || !isLetter(words[0])) return 0;
  return ACRONYMS.has(pair) || DOTTED.has(pair) || ACRONYMS.has(left.before.at(-2) + pair)
    ? 3
    : left.previous === "a"
      ? 0
      : 1;
}

function looseCodeCost({ letters, numbers }: ValueOf<"code">, setting: Setting): number {
  const { words, left } = setting;
  const isFiled = isNear(setting, OF_RECORDS, 3, 0);
  const opening = words.slice(0, words.findIndex(isNumeral)).join("");
  if (
    MEASURES.has(opening) ||
    (BY_INITIAL.has(opening) && numbers[0].length > 1) ||
    ((ACRONYMS.has(opening) || DOTTED.has(opening)) && !isFiled)
  )
    return 6;
  if (isFiled) return words.includes("to") || words[0] === "o" ? 3 : numbers.join("").length > 3 ? -3.5 : 0;
  const isOfPair = words.length === 5 && words[2] === "slash" && words[0] === words[3];
  if ((words.length === 2 || isOfPair) && isNear(setting, /^(?:cassettes?|blocks?|pulleys?|submitted)$/, 5, 1))
    return -2;
  const isArticle = /^[ai]$/.test(opening);
  const isLinked = words.includes("to") || words.includes("through") || words[1] === "slash";
  const extras = 2 * (numbers.length - 1 + letters.length - opening.length) + (isLinked ? 2 : 0);
  const ofDigits = numbers.some((number: string): boolean => number.length > 2) ? 1.5 : 0;
  return (
    (isArticle ? 4 : opening.length > 1 ? 2.8 : LETTERED.has(left.previous) && opening === "d" ? 1.5 : 0.8) +
    extras +
    ofDigits
  );
}

export function codeCost(value: ValueOf<"code">, setting: Setting): number {
  const { pattern } = value;
  const { words } = setting;
  if (pattern === "interval") return -1 - 0.3 * words.length;
  const ofUnit = hasUnit(setting) && setting.right.closer()?.kind !== "clock" ? 4 : 0;
  if (
    !pattern ||
    (pattern === "diagnosis" &&
      (MEASURES.has(words[0]) || BY_INITIAL.has(words[0]) || /^[ai]$/.test(words[0])) &&
      !isNear(setting, OF_RECORDS, 4, 0))
  )
    return (
      ofUnit +
      inLetters(setting) +
      (words.at(-1) === "o" && isLetter(setting.right.next) ? 3 : 0) +
      looseCodeCost(value, setting)
    );
  return (
    ofUnit +
    (words.length === 2
      ? 0.3 + (isNear(setting, /^(?:p|y?pt|y?pn)$/, 5, 0) && words[0] === "m" ? -1 : inLetters(setting))
      : -0.5 * words.length) +
    (words.includes("through") ? 3 : 0) +
    (/^y?pn.*m$/.test(value.letters) || (value.letters[0] === "n" && setting.left.previous === "p") ? 3 : 0)
  );
}

export function gradeCost({ letter, part }: ValueOf<"grade">, setting: Setting): number {
  const { left, right } = setting;
  if (part) return /^(?:stage|figo)$/.test(left.previous) && !hasUnit(setting) ? -4 : NEVER;
  if (!isNear(setting, GRADED, isLetter(left.previous) ? 4 : 1, 0)) return letter === "a" ? NEVER : 2.5;
  return letter === "a" && /^(?:day|week|month|year|few|little|small|large)$/.test(right.next)
    ? 3
    : isLetter(right.next)
      ? -1
      : letter === "a" && !/^(?:stage|segment|\w*-?rads|ckd)$/.test(left.previous)
        ? -1
        : -3;
}

export function notationCost({ name }: ValueOf<"notation">, setting: Setting): number {
  const { words, left, right } = setting;
  const [needed, rival] = [NEEDS_NEARBY.get(name), YIELDS_NEAR.get(name)];
  const isSpelled = words.length > 2 && words.slice(0, 2).every(isLetter) && name !== "D10";
  const isOneWord = words.length === 1;
  if (needed && !isSpelled && !(isOneWord && /\d/.test(words[0])) && !isNear(setting, needed, 6, 3)) return NEVER;
  if (rival && (isOneWord || isNear(setting, rival, 2, 2))) return NEVER;
  // Run together, a name that ends in a letter of its own is another word: "retina" is no Retin-A.
  if (isOneWord && /^[A-Za-z]+-[A-Z]$/.test(name) && !words[0].includes("-")) return NEVER;
  // A number that a name before it claims opens no other name: "on day five fluorouracil".
  if (isNumeral(words[0]) && /^\d+-[a-z]/.test(name) && (left.subject()?.measure || left.previous === "number"))
    return NEVER;
  // The short ones may be other words: "mrs", "ph", "od".
  if (isOneWord) return words[0].length > 3 || /\d/.test(name) ? (name === name.toLowerCase() ? 0.5 : -1) : NEVER;
  if (!isNumeral(words[words.length - 1])) return words.every(isLetter) ? 0.7 : -2 * words.length;
  const isCounting =
    hasUnit(setting) || (name === "HER2" && /^(?:\w{3,}s|children)$/.test(right.next) && right.next !== "status");
  const isSlight = /^[A-Z]\d$/.test(name) && left.previous !== "vitamin";
  return (
    (isSlight ? 0 : -2 - 0.7 * words.length) +
    (/^[A-Za-z]\d+$/.test(name) ? inLetters(setting) * (isSlight ? 1 : 2) : 0) +
    (isCounting && right.closer()?.kind !== "clock" ? 5 : 0)
  );
}

/** Whether what stands before may have a Roman numeral: "type", or "cranial nerves i i through". */
const isNumbered = (setting: Setting): boolean =>
  isNear(setting, NUMBERED_IN_ROMAN, /^(?:[a-z]|to|through|and)$/.test(setting.left.previous) ? 5 : 1, 0);

export function lettersCost({ letters }: ValueOf<"letters">, isDotted: boolean, setting: Setting): number {
  const { words, left } = setting;
  if (words.length === 1 && letters === "bid")
    return isNear(setting, OF_A_DOSE, 2, 0) ? -4 : DETERMINER.test(left.previous) ? 6 : 0;
  if (words.length === 1) return isDotted && ONLY_LATIN.test(letters) ? -2 : 0;
  if (isDotted) return DOTTED.has(letters) ? 0.5 : 3.2;
  if (PAIRED.has(letters) || SLASHED.has(letters)) return 0;
  if (letters.includes("&")) return 8;
  if (letters.includes("/")) return letters.split("/").every((side: string) => ACRONYMS.has(side)) ? 0.5 : 3;
  if (IN_ROMAN.test(letters) && isNumbered(setting)) return letters.includes("ii") ? -2 : 0;
  // "Hepatitis a b and c" names kinds.
  const ofKinds =
    left.before.slice(left.previous === "a" ? -2 : -1).some((word: string) => LETTERED.has(word)) &&
    !ACRONYMS.has(letters) &&
    letters.length < 4
      ? 3
      : 0;
  const mayHoldArticle = letters[0] === "a" && !DETERMINER.test(left.previous);
  const spellsName =
    /^(?:spelled|spelt|that's|spell)$/.test(left.previous) ||
    (left.previous.length > 3 && left.previous[0] === letters[0]);
  const ofLength = spellsName ? 0 : 1.2 * Math.max(0, letters.length - 5);
  return (ACRONYMS.has(letters) ? 1 : 3 + ofLength) + ofKinds + (mayHoldArticle ? 0.6 : 0);
}
