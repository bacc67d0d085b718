import type { Word, WordReader } from "@medpunct/normalize";
import { dropMarks, glyphsOf } from "@medpunct/tagger";
import { type Draft, toDraft } from "./draft.js";
import { dropCapitals } from "./letter-case.js";
import type { Lexicon } from "./lexicon.js";
import { isDash, isLettered } from "./lists.js";
import type { PunctuateOptions } from "./options.js";

const SHOUT_LEAST = 8;
const SHOUT_SAMPLE = 20;

/** Whether text that opens with these words has no case. Undefined until enough have come. */
function shouts(opening: readonly Word[], sample: number, atEnd: boolean): boolean | undefined {
  const words = opening.slice(0, sample);
  if (words.some(({ text, mark }: Word): boolean => mark !== "NONE" || /\p{Ll}/u.test(text))) return false;
  if (words.length < sample && !atEnd) return undefined;
  return words.length >= SHOUT_LEAST && words.some(({ text }: Word): boolean => /\p{Lu}/u.test(text));
}

const OPENING_MARK = new RegExp(`[${glyphsOf("opening")}]`, "g");

function withoutMarks(given: Word): Word {
  const word = given.lead ? { ...given, lead: given.lead.replace(OPENING_MARK, "") } : given;
  if (word.mark === "NONE") return word;
  return {
    ...word,
    trail: dropMarks(word.trail).replaceAll("…", ""),
    mark: word.text.endsWith("…") ? word.mark : "NONE",
  };
}

/** Reads the words between spaces, and takes off the marks and capitals that are to be ignored. */
export function createReader(
  reader: WordReader,
  lexemeOf: Lexicon,
  options: PunctuateOptions,
): (chunk: string, atEnd: boolean) => Draft[] {
  const sample = Math.max(SHOUT_LEAST, Math.min(SHOUT_SAMPLE, (options.lookAhead ?? SHOUT_SAMPLE) + 1));
  let opening: Word[] = [];
  let shouting: boolean | undefined;
  let afterNumber = false;
  let inBrackets = false;
  let parted = false;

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
      // A line that opens with a dash or "a)" is no accident of wrapping.
      if (word.breakBefore === "LINE" && (isDash(word) || isLettered(word))) draft.boundary = true;
      if (wasParted) draft.notes = { parted: true };
      drafts.push(draft);
    }
    return drafts;
  };
}
