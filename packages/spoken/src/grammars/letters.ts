import type { Grammar } from "./numerals.js";

const TITLES = new Map([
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
const LATIN = /^(?:bid|tid|qid|qd|qod|qhs|qam|qpm|prn|po|npo|hs|am|pm)$/;
const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Spelled letters: COPD, H&P. */
export const letters: Grammar = (words) => {
  const text = words
    .map((word: string): string => SIGNS.get(word) ?? (word.length === 1 ? word.toUpperCase() : " "))
    .join("");
  return /^[A-Z](?:[&/]?[A-Z])+$/.test(text) ? text : undefined;
};

/** Letters that are written with dots: b.i.d., a.m. */
export const dotted: Grammar = (words) => {
  const isSpelled = words.length > 1 && words.every((word: string): boolean => /^[a-z]$/.test(word));
  return isSpelled || (words.length === 1 && LATIN.test(words[0])) ? words.join("").replace(/./g, "$&.") : undefined;
};

export const title: Grammar = (words) => (words.length === 1 ? TITLES.get(words[0]) : undefined);

/** A name that a recogniser has cut in two: McAdam, O'Neill. */
export const surname: Grammar = ([first, rest, extra]) => {
  if (!/^\p{L}{3,}$/u.test(rest ?? "") || extra) return undefined;
  return first === "o" ? `O'${capital(rest)}` : /^ma?c$/.test(first) ? capital(first) + capital(rest) : undefined;
};

/** Sounds that are also words or abbreviations. */
export const filler: Grammar = (words) => (words.length === 1 && /^(?:er|ah|eh|mm+)$/.test(words[0]) ? "" : undefined);
