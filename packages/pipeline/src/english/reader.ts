import { createWordReader, type Word } from "@medpunct/normalize";
import { type Draft, toDraft } from "../draft.js";
import type { PunctuateOptions } from "../types.js";
import { dropCapitals } from "./letter-case.js";
import { lexemeOf } from "./lexemes.js";

const SHOUT_LEAST = 8;
const SHOUT_SAMPLE = 20;

/** Whether text that opens with these words has no case. Undefined until enough have come. */
function shouts(opening: readonly Word[], sample: number, atEnd: boolean): boolean | undefined {
  const words = opening.slice(0, sample);
  if (words.some(({ text, mark }: Word): boolean => mark !== "NONE" || /\p{Ll}/u.test(text))) return false;
  if (words.length < sample && !atEnd) return undefined;
  return words.length >= SHOUT_LEAST && words.some(({ text }: Word): boolean => /\p{Lu}/u.test(text));
}

function dropMarks(word: Word): void {
  if (word.mark === "NONE") return;
  word.trail = word.trail.replace(/[.,:;?!…]/g, "");
  if (!word.text.endsWith("…")) word.mark = "NONE";
}

/** Reads English words, and takes off the marks and capitals that are to be ignored. */
export function createEnglishReader(options: PunctuateOptions): (chunk: string, atEnd: boolean) => Draft[] {
  const reader = createWordReader();
  const sample = Math.max(SHOUT_LEAST, Math.min(SHOUT_SAMPLE, (options.lookAhead ?? SHOUT_SAMPLE) + 1));
  let opening: Word[] = [];
  let shouting: boolean | undefined;
  let afterNumber = false;
  let inBrackets = false;

  return (chunk: string, atEnd: boolean): Draft[] => {
    let words = reader.push(chunk);
    if (atEnd) words.push(...reader.flush());
    if (shouting === undefined) {
      opening = opening.concat(words);
      shouting = shouts(opening, sample, atEnd);
      if (shouting === undefined) return [];
      [words, opening] = [opening, []];
    }
    const drafts: Draft[] = [];
    for (const word of words) {
      if (options.replace) dropMarks(word);
      if (!word.text && !word.trail) continue;
      // `[FINDINGS]` is a command only while it has its capitals.
      inBrackets = options.commands === true && (word.lead === "[" || inBrackets) && !/\p{Ll}/u.test(word.text);
      if ((shouting || options.replace) && !inBrackets) word.text = dropCapitals(word.text, afterNumber, shouting);
      if (word.trail) inBrackets = false;
      const lexeme = lexemeOf(word.text);
      afterNumber = lexeme.isQuantity;
      drafts.push(toDraft(word, word.text && !lexeme.isFiller ? { text: lexeme.spoken } : undefined));
    }
    return drafts;
  };
}
