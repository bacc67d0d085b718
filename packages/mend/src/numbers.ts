import { type Draft, withChanges } from "@medpunct/language";
import { isQuantity, isUnit } from "@medpunct/normalize";

export const keyOf = ({ token }: Draft): string => token?.text ?? "";
/** Between two numbers, these make one value of them. */
const JOINS = /^(?:over|by|point)$/;
/** Units that are no everyday words, and so cannot open a sentence. */
const isMeasure = (key: string): boolean =>
  isUnit(key) && /^(?:milli|micro|centi|kilo|percent$|m[cl]?g$|ml$|[cm]m$|kg$)/.test(key);

const DAY = /^(?:\d\d?(?:st|nd|rd|th)|(?:twenty-|thirty-)?(?:first|second|third|\w+th))$/;
const AGE = /^(?:year|month|week|day)(?:-old)?$/;

export const isMonth = ({ text }: Draft): boolean =>
  /^(?:January|February|March|April|May|June|July|August|September|October|November|December)$/.test(text);

/** Whether the mark after the first word lies inside a measurement, an age or a date. Undefined until the words that tell have come. */
function cutsMeasurement(before: Draft | undefined, [word, next, third]: readonly Draft[]): boolean | undefined {
  if (word.trail !== "." && word.trail !== ",") return false;
  const isJoiner = JOINS.test(keyOf(word)) && before !== undefined && isQuantity(keyOf(before));
  // "On October. Third" names a day, and "in October. Third, she" does not.
  const mayTakeDay = before !== undefined && keyOf(before) === "on" && isMonth(word);
  if (!isJoiner && !mayTakeDay && !isQuantity(keyOf(word))) return false;
  if (!next || next.boundary || next.lead) return next && false;
  if (mayTakeDay) return DAY.test(keyOf(next));
  if (AGE.test(keyOf(next))) return keyOf(next).endsWith("old") || (third && keyOf(third) === "old");
  if (isJoiner) return isQuantity(keyOf(next));
  // "9.0. By 2.9" goes on with a size, and "was 7. By 3 days" does not.
  if (keyOf(next) === "by") return third && /^\d+\.\d/.test(keyOf(third));
  if (keyOf(next) !== "over") return isMeasure(keyOf(next)) && next.text !== "Mg";
  // "Was 142. Over 88" is a pressure, and "was 7. Over 3 days" a new sentence.
  return (
    third &&
    /^\d{2,3}$/.test(keyOf(word)) &&
    /^\d{2,3}$/.test(keyOf(third)) &&
    Number(keyOf(third)) >= 40 &&
    Number(keyOf(word)) > Number(keyOf(third))
  );
}

/** Makes a stage that drops a recogniser's mark from inside a measurement, so that rewriting sees it whole: "10. Milligrams". */
export function createMeasurementJoiner(): (drafts: readonly Draft[], atEnd: boolean) => Draft[] {
  let held: Draft[] = [];
  let before: Draft | undefined;
  return (drafts, atEnd) => {
    const words = held.concat(drafts);
    let at = 0;
    for (; at < words.length; before = words[at++]) {
      const cuts = words[at].trail !== "" && cutsMeasurement(before, words.slice(at, at + 3));
      if (cuts === undefined && !atEnd) break;
      if (!cuts) continue;
      words[at] = withChanges(words[at], { trail: "", mark: "NONE" });
      words[at + 1] = withChanges(words[at + 1], { text: words[at + 1].text.toLowerCase() });
    }
    held = words.slice(at);
    return words.slice(0, at);
  };
}
