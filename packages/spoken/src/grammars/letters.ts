import { DOTTED, SLASHED } from "../tables/acronyms.js";
import { type Parser, whole } from "./values.js";

export const TITLES: ReadonlyMap<string, string> = new Map([
  ["doctor", "Dr."],
  ["doctors", "Drs."],
  ["mister", "Mr."],
  ["missus", "Mrs."],
  ["misses", "Mrs."],
  ["miz", "Ms."],
  ["professor", "Prof."],
]);
const SIGNS = new Map([
  ["and", "&"],
  ["slash", "/"],
]);
const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const isLetter = (word = ""): boolean => word.length === 1 && word >= "a" && word <= "z";

/** Spelled letters: COPD, H&P, UTIs. */
export const letters: Parser = (words) => {
  const [, last, ending = ""] = /^([a-z])('s)?$/.exec(words[words.length - 1]) ?? [];
  const text = [...words.slice(0, -1), last].map((word) => SIGNS.get(word) ?? (isLetter(word) ? word : " ")).join("");
  return /^[a-z](?:[&/]?[a-z])+$/.test(text)
    ? [
        whole(words, "letters", (SLASHED.has(text) ? text : text.toUpperCase()) + ending, {
          type: "letters",
          letters: text,
        }),
      ]
    : [];
};

/** Letters that are written with dots: b.i.d., a.m. */
export const dotted: Parser = (words) => {
  const text = words.join("");
  const isSpelled = words.length > 1 && words.every(isLetter);
  return isSpelled || DOTTED.has(text)
    ? [whole(words, "dotted", text.replace(/./g, "$&."), { type: "letters", letters: text })]
    : [];
};

export const title: Parser = (words) => {
  const text = words.length === 1 ? TITLES.get(words[0]) : undefined;
  return text ? [whole(words, "title", text, { type: "title" })] : [];
};

/** A name that a recogniser has cut in two: McAdam, O'Neill. */
export const surname: Parser = (words) => {
  const [first, rest = "", extra] = words;
  if (!/^(?:o|ma?c)$/.test(first) || !/^\p{L}{3,}$/u.test(rest) || extra) return [];
  return [whole(words, "surname", (first === "o" ? "O'" : capital(first)) + capital(rest), { type: "surname" })];
};
