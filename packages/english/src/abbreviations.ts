import type { HouseStyle } from "@medpunct/model";
import type { Lexeme } from "./lexemes.js";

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

const keyOf = (word: string): string => word.toLowerCase().replaceAll(".", "");

/** Makes a function that gives what to write in place of a flagged word. `next` is the word after it. */
export function createFlagger({
  doNotUse,
  flag = {},
}: HouseStyle): ((text: string, afterNumber: boolean, next: Lexeme) => string | undefined) | undefined {
  const own = new Map(Object.entries(flag).map(([word, advice]) => [keyOf(word), advice]));
  if (!doNotUse && own.size === 0) return undefined;
  return (text, afterNumber, next) => {
    const advice = own.get(keyOf(text));
    if (advice !== undefined || !doNotUse) return advice;
    const [, number = "", letters] = /^([\d.,]*\d)?(.*)$/s.exec(text) as string[];
    const isDose = /^(?:mg|mcg|g|ml|units?|meq)$/.test(letters.toLowerCase() || next.spoken);
    if (isDose && /^\.|\.\d*0$/.test(number)) return `${Number(number.replaceAll(",", ""))}${letters}`;
    const key = keyOf(letters);
    if (key === "u" ? !afterNumber && !number : key === "ms" && text !== "MS") return undefined;
    return Object.hasOwn(DO_NOT_USE, key) ? DO_NOT_USE[key] : undefined;
  };
}
