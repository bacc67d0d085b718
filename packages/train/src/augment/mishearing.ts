import { pickByShare, type Random } from "../random.js";
import { plainRow, type Row, respell } from "./row.js";

// The rates and shares here were counted in what whisper-base and whisper-small made of synthetic dictation.

/** How much likelier than the average word one of 1–2, 3–5, 6–8, 9–11, and 12 or more letters is to be misheard. */
const RISK_BY_LENGTH = [0.4, 0.85, 1.6, 1.6, 5];
const KINDS = { respelled: 0.59, split: 0.2, fused: 0.15, dropped: 0.03, added: 0.03 };

/** Spellings that recognisers take for one another. */
const ALIKE: readonly (readonly string[])[] = [
  "a e i o u er",
  "t d",
  "c s k",
  "m n",
  "p b",
  "f ph v th",
  "l w r",
  "g j",
  "y i ee",
].map((group: string): string[] => group.split(" "));
const SHORT_WORDS = "a the and in of to is it on at as or an".split(" ");

const isLetters = ({ text }: Row): boolean => /^\p{L}+$/u.test(text);

function respellBySound(word: string, random: Random): string {
  const at = 1 + random.below(word.length - 1);
  const others = ALIKE.find((group): boolean => group.includes(word[at]))?.filter((sound) => sound !== word[at]);
  return word.slice(0, at) + (others && random.chance(0.75) ? random.pick(others) : "") + word.slice(at + 1);
}

function soundAlike(word: string, random: Random): string {
  if (word.length < 4) return random.pick(SHORT_WORDS.filter((other: string): boolean => other !== word));
  if (random.chance(0.15)) return word.endsWith("s") ? word.slice(0, -1) : `${word}s`;
  const once = respellBySound(word, random);
  return once.length > 6 && random.chance(0.5) ? respellBySound(once, random) : once;
}

function splitInTwo(word: string, random: Random): string[] {
  const at = 2 + random.below(word.length - 3);
  const pieces = [word.slice(0, at), word.slice(at)];
  return pieces.map((piece: string): string => (random.chance(0.5) ? soundAlike(piece, random) : piece));
}

/** Two words heard as one, which opens what the first opened and ends as the second did. */
const fuse = (first: Row, second: Row): Row => ({ ...second, text: first.text + second.text, role: first.role });

/**
 * Mishears about this share of words as Whisper does: long words far more often than short ones, and mostly as
 * something that sounds alike, whole, in two pieces, or run into the word before. Numbers are left alone.
 */
export function simulateMishearing(rows: readonly Row[], rate: number, random: Random): Row[] {
  const heard: Row[] = [];
  for (const row of rows) {
    const { text } = row;
    const risk = isLetters(row) ? RISK_BY_LENGTH[Math.min(4, Math.floor(text.length / 3))] : 0;
    const kind = random.chance(rate * risk) ? pickByShare(KINDS, random) : undefined;
    const last = heard.at(-1);
    if (!kind) heard.push(row);
    else if (kind === "split" && text.length > 5) heard.push(...respell(row, splitInTwo(text, random)));
    else if (kind === "fused" && last?.mark === "NONE" && isLetters(last)) heard[heard.length - 1] = fuse(last, row);
    else if (kind === "added") heard.push(row, plainRow(random.pick(SHORT_WORDS)));
    else if (kind !== "dropped" || row.mark !== "NONE") heard.push({ ...row, text: soundAlike(text, random) });
  }
  return heard;
}
