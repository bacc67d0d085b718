import { type Draft, type PunctuateOptions, toDraft } from "@medpunct/language";
import { createWordReader, type Word } from "@medpunct/normalize";
import { dropCapitals } from "./letter-case.js";
import { goesOnList, isDash, lexemeOf } from "./lexemes.js";

const SHOUT_LEAST = 8;
const SHOUT_SAMPLE = 20;

/** Whether text that opens with these words has no case. Undefined until enough have come. */
function shouts(opening: readonly Word[], sample: number, atEnd: boolean): boolean | undefined {
  const words = opening.slice(0, sample);
  if (words.some(({ text, mark }: Word): boolean => mark !== "NONE" || /\p{Ll}/u.test(text))) return false;
  if (words.length < sample && !atEnd) return undefined;
  return words.length >= SHOUT_LEAST && words.some(({ text }: Word): boolean => /\p{Lu}/u.test(text));
}

function withoutMarks(word: Word): Word {
  if (word.mark === "NONE") return word;
  return { ...word, trail: word.trail.replace(/[.,:;?!…]/g, ""), mark: word.text.endsWith("…") ? word.mark : "NONE" };
}

/** Reads English words, and takes off the marks and capitals that are to be ignored. */
export function createEnglishReader(options: PunctuateOptions): (chunk: string, atEnd: boolean) => Draft[] {
  const reader = createWordReader();
  const sample = Math.max(SHOUT_LEAST, Math.min(SHOUT_SAMPLE, (options.lookAhead ?? SHOUT_SAMPLE) + 1));
  let opening: Word[] = [];
  let shouting: boolean | undefined;
  let afterNumber = false;
  let inBrackets = false;
  let parted = false;
  let listNumber = 0;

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
    for (const given of words) {
      let word = options.replace ? withoutMarks(given) : given;
      const wasParted = parted;
      parted = word.mark !== given.mark;
      if (!word.text && !word.trail) continue;
      // `[FINDINGS]` is a command only while it has its capitals.
      inBrackets =
        Boolean(options.commands || options.spoken) && (word.lead === "[" || inBrackets) && !/\p{Ll}/u.test(word.text);
      if ((shouting || options.replace) && !inBrackets)
        word = { ...word, text: dropCapitals(word.text, afterNumber, shouting) };
      if (word.trail) inBrackets = false;
      const lexeme = lexemeOf(word.text);
      afterNumber = lexeme.isQuantity;
      const draft = toDraft(word, word.text && !lexeme.isFiller ? { text: lexeme.spoken } : undefined);
      draft.text = lexeme.written;
      const isNumbered =
        (word.trail === "." || word.trail === ")") &&
        (word.breakBefore !== "NONE" || word.start === 0) &&
        goesOnList(word.text, listNumber);
      if (isNumbered) listNumber = Number(word.text);
      // A line that opens with a dash, or with a list's next number, is no accident of wrapping.
      if (word.breakBefore === "LINE" && (isNumbered || isDash(word))) draft.boundary = true;
      if (wasParted) draft.notes = { parted: true };
      drafts.push(draft);
    }
    return drafts;
  };
}
