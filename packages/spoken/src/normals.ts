import { numberValue, spellNumber, spokenForm } from "@medpunct/normalize";

/** After a normal's name these make it another's: "normal chest CT" is not the examination of the chest. */
const STUDIES = "ct, c t, mri, m r i, x ray, xray, radiograph, film, ultrasound, scan, doppler, biopsy".split(", ");
/** The most letters that are spelled out, and the most words of a name that are each said in several ways. */
const [LONGEST_SPELLED, MOST_VARIED] = [4, 8];

/** Hyphens are not heard, so "x-ray" and "x ray" are one name. */
export const unhyphenated = (phrase: string): string => phrase.replaceAll("-", " ");

function waysToSay(word: string): string[] {
  if (/^\d{1,2}$/.test(word)) return [word, spellNumber(Number(word)).join(" ")];
  const value = numberValue(word);
  if (value !== undefined) return [word, String(value)];
  return word.length > 1 && word.length <= LONGEST_SPELLED ? [word, [...word].join(" ")] : [word];
}

function callsFor(name: string): string[] {
  const words = unhyphenated(name).trim().split(/\s+/).map(spokenForm);
  return words.reduce(
    (calls: string[], word: string, i: number): string[] =>
      (i < MOST_VARIED ? waysToSay(word) : [word]).flatMap((way) => calls.map((call) => `${call} ${way}`)),
    ["insert"],
  );
}

/** A normal keeps its lines, with one space between words and at most one blank line between paragraphs. */
const tidied = (text: string): string =>
  text.trim().replace(/\s+/g, (gap: string): string => "\n".repeat(Math.min(2, gap.split("\n").length - 1)) || " ");

/** Each phrase that calls for a normal, with its paragraph, or with `undefined` if it names one that is not there. */
export function normalsByCall(normals: Readonly<Record<string, string>>): Map<string, string | undefined> {
  const known = Object.entries(normals).flatMap(([name, text]) =>
    callsFor(name).map((call: string) => [call, tidied(text)] as const),
  );
  const others = known.flatMap(([call]) => STUDIES.map((study: string) => [`${call} ${study}`, undefined] as const));
  return new Map<string, string | undefined>([...others, ...known]);
}
