import type { Term } from "@medpunct/model";
import { isFillerSound, readWords } from "@medpunct/normalize";
import { type Lexicon, stakeOf } from "@medpunct/terms";
import { areOpposed, DICTATED, keyOf, LONGEST_SPAN, soundOf, spellingDistance, tokenOf } from "@medpunct/terms/fitting";
import type { Document } from "../corpus/documents.js";
import { differencesOf } from "./align.js";

const FEWEST_TIMES = 2;
/** The share of a phrase's uses in the drafts that must have been corrected in one way. */
const LEAST_SHARE = 0.6;
/** Where more of the sound than this differs, a person changed the wording and not a mishearing. */
const MOST_CHANGE = 0.65;
const LONGEST_TERM = 3;
/** Longer reports are compared up to here, since aligning takes the square of their length. */
const MOST_WORDS = 3000;
const COMMAND = new RegExp(`\\b(?:${Object.values(DICTATED).flat().join("|")})\\b`, "gi");

interface Correction {
  heard: string;
  written: string;
}

function wordsOf(text: string): { text: string; key: string; opens: boolean }[] {
  const words = readWords(text).filter((word): boolean => word.text !== "" && !isFillerSound(keyOf(word.text)));
  return words.slice(0, MOST_WORDS).map(({ text: own, breakBefore }, i: number) => {
    const opens = i === 0 || breakBefore !== "NONE" || words[i - 1].mark === "PERIOD" || words[i - 1].mark === "COLON";
    return { text: own, key: keyOf(own), opens };
  });
}

/** What a person put in place of a few words of a draft. Runs of equal length also count word by word. */
function correctionsOf(draft: string, report: string, lexicon: Lexicon): Correction[] {
  const [heard, typed] = [draft, report].map((text: string) => wordsOf(text.replace(COMMAND, " ")));
  const forms = typed.map(({ text, key, opens }) => (opens ? (lexicon.formOf(key) ?? text) : text));
  const [got, wanted] = [heard, typed].map((words) => words.map(({ key }): string => tokenOf(key)));
  return differencesOf(got, wanted).flatMap(({ from, to, otherFrom, otherTo }): Correction[] => {
    const [keys, written] = [heard.slice(from, to).map(({ key }): string => key), forms.slice(otherFrom, otherTo)];
    if (keys.length === written.length) return keys.map((key, i: number) => ({ heard: key, written: written[i] }));
    const fits = keys.length > 0 && keys.length <= LONGEST_SPAN && written.length > 0 && written.length <= LONGEST_TERM;
    return fits ? [{ heard: keys.join(" "), written: written.join(" ") }] : [];
  });
}

/** Whether a correction may be made again unasked: it sounds alike, and changes no drug, number, side or negation. */
function isMishearing({ heard, written }: Correction, lexicon: Lexicon): boolean {
  const key = keyOf(written);
  const [sound, other] = [soundOf(heard), soundOf(key)];
  if (`${heard} ${key}`.split(" ").some(stakeOf) || areOpposed(heard, key)) return false;
  if (heard.split(" ").some((word: string): boolean => lexicon.kindOf(word) === "drug")) return false;
  return heard.length >= 4 && spellingDistance(sound, other) <= MOST_CHANGE * Math.max(sound.length, other.length);
}

/** The terms that a recogniser keeps mishearing in the same way, from reports that have their drafts. */
export function learnMishearings(documents: readonly Document[], lexicon: Lexicon): Term[] {
  const pairs = documents.flatMap(({ draft, text }) => (draft !== undefined && text ? [{ draft, text }] : []));
  if (pairs.length === 0) return [];
  const keysOf = (texts: string[]): string =>
    ` ${texts
      .flatMap(wordsOf)
      .map(({ key }) => key)
      .join("  ")} `;
  const usesIn = (keys: string, phrase: string): number => keys.split(` ${phrase.replaceAll(" ", "  ")} `).length - 1;
  const [drafts, reports] = [keysOf(pairs.map(({ draft }) => draft)), keysOf(documents.map(({ text = "" }) => text))];

  const counts = new Map<string, Correction & { count: number }>();
  for (const correction of pairs.flatMap(({ draft, text }) => correctionsOf(draft, text, lexicon))) {
    const name = `${correction.heard}\t${keyOf(correction.written)}`;
    counts.set(name, { ...correction, count: (counts.get(name)?.count ?? 0) + 1 });
  }
  const terms = new Map<string, string[]>();
  for (const { count, ...correction } of counts.values()) {
    const { heard, written } = correction;
    if (count < FEWEST_TIMES || !isMishearing(correction, lexicon) || count < LEAST_SHARE * usesIn(drafts, heard))
      continue;
    // Real words that a report also has are sometimes right. A non-word there is one that a person overlooked.
    if (usesIn(reports, heard) > 0 && heard.split(" ").every(lexicon.has)) continue;
    terms.set(written, [...(terms.get(written) ?? []), heard]);
  }
  return [...terms].map(([write, misheard]): Term => ({ write, misheard }));
}
