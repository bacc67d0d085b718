import { isAnyUnit } from "@medpunct/normalize";
import type { Written } from "./types.js";

/** How far back a correction inside a sentence may reach. */
const REACH = 8;

const keyOf = (text: string | undefined): string | undefined =>
  text?.toLowerCase().replace(/^(?:[\d.,/-]+|one|two|three|four|five|six|seven|eight|nine|ten)$/, "0");

/**
 * How many of the last words "scratch that" deletes, given the words that replace them. After a
 * full stop it is the sentence. Otherwise it goes back to where the replacement picks up, or one
 * word. Undefined if that could lie among words that are no longer held.
 */
export function scratchedCount(
  held: readonly Written[],
  isFromStart: boolean,
  replacement: readonly string[],
): number | undefined {
  const opensSentence = (i: number): boolean =>
    i === 0 ? isFromStart : /^(?:PERIOD|COLON)$/.test(held[i - 1].mark) || held[i].breakBefore !== "NONE";
  const start = held.findLastIndex((_, i: number): boolean => opensSentence(i));
  const lastWith = (text: string | undefined, reach: number): number =>
    held.findLastIndex(
      (word: Written, i: number): boolean =>
        i >= Math.max(start, held.length - reach) && keyOf(word.text) === keyOf(text),
    );
  if (held.length === 0) return undefined;

  const restart = lastWith(replacement[0], REACH);
  const isWhole = held[held.length - 1].mark === "PERIOD";
  // Whisper ends a sentence at any pause, so a few words that replace a few are still only that.
  if (restart >= 0 && (!isWhole || keyOf(replacement[0]) === "0" || restart === start)) return held.length - restart;
  if (isWhole && !/^(?:left|right)$/i.test(held[held.length - 1].text))
    return start < 0 ? undefined : held.length - start;
  const second = lastWith(replacement[1], 2);
  if (second > Math.max(0, start) && !/^(?:the|a|an|of|in|to|and)$/.test(replacement[1]))
    return held.length - second + 1;
  return held.length > 1 && isAnyUnit(held[held.length - 1].text.toLowerCase()) ? 2 : 1;
}
