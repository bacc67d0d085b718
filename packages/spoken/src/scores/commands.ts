import { commandOf, MISHEARD } from "../grammars/commands.js";
import { isLetter, TITLES } from "../grammars/letters.js";
import { isNumeral, isScale } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { HOMONYMS } from "../tables/homonyms.js";
import { GRADED } from "./names.js";
import { hasUnit, isNear, NEVER, type Setting } from "./setting.js";

/** Headings that a list often follows. */
const OPENS_LIST =
  /^(?:impressions?|plan|diagnos[ie]s|assessment|medications|recommendations?|conclusions?|problems|procedures?|performed|findings|history|list|colon|line|paragraph|follows)$/;
/** A command that a recogniser wrote as one word, which the tagger may never have seen. */
const IS_RUN_TOGETHER = /-|^fullstop$/;
const ARTICLE = /^(?:an?|the|my|your)$/;
/** "A twenty four hour period". */
const OF_SOME_LENGTH = /\b(?:an?|the|this|that|per) (?:\w+[ -]){1,2}(?:minute|hour|day|week|month|year)$/;
/** After these, "calmer" and "coma" are no misheard commas. */
const BEFORE_A_STATE = /^(?:is|was|feels?|felt|feeling|seems|seemed|appears|became|much|little|an?|the|in|of)$/;
const CERTAIN_COMMAND = /^(?:comma|paragraph|semicolon)$/;
/** Dictated marks after which a speaker is taken to dictate them. One that is never content counts for two. */
const HABIT = 2;

/** Whether this speaker dictates marks, by those so far and those just ahead. */
export const dictatesMarks = ({ habits, right }: Setting): boolean =>
  habits.commands >= HABIT || right.after.some((word: string): boolean => CERTAIN_COMMAND.test(word));

/** Which neighbours of a command's words suit their literal sense. */
export function literalSigns({ words, left, right }: Setting): { before: boolean; after: boolean } {
  const use = HOMONYMS.get(words.join(" "));
  return {
    before:
      (use?.before.has(left.previous.replace("-", "")) ?? false) ||
      (words[0] === "period" && OF_SOME_LENGTH.test(left.before.slice(-4).join(" "))),
    after: use?.after.has(right.next) ?? false,
  };
}

export function commandCost({ command }: ValueOf<"command">, setting: Setting): number {
  const { words, left, right } = setting;
  // A correction's cue is weighed with its slip, once the words on both sides are written.
  if (command.scratch) return NEVER;
  if (MISHEARD.has(words[0]) && BEFORE_A_STATE.test(left.previous)) return NEVER;
  if (!HOMONYMS.has(words.join(" ")))
    return IS_RUN_TOGETHER.test(words[0]) ? (ARTICLE.test(left.previous) ? 0 : -6) : words.length > 1 ? -3 : 0;
  const isWordMark = words.length === 1 && command.mark !== undefined;
  // No mark opens a text, or follows another.
  if (isWordMark && left.before.length === 0 && right.next && setting.habits.commands === 0) return 8;
  if (words.join() === "bullet" && right.next === "point") return NEVER;
  if (isWordMark && right.next && /^(?:colon|period|paragraph)$/.test(left.previous) && words[0] === left.previous)
    return words[0] === "colon" && literalSigns(setting).after ? 6 : 0;
  // The "a" of "m r a" or "missus a" is a letter.
  const earlier = left.before.at(-2) ?? "";
  const followsLetter =
    isLetter(left.previous) && (left.previous !== "a" || earlier.length === 1 || TITLES.has(earlier));
  if (ARTICLE.test(left.previous) && !followsLetter) return 4;
  if (command.join && followsLetter && isLetter(right.next)) return -2;
  if (
    words.join() === "bullet" &&
    left.previous &&
    !OPENS_LIST.test(left.previous) &&
    !dictatesMarks(setting) &&
    !right.after.includes("bullet")
  )
    return 6;
  const { before, after } = literalSigns(setting);
  if (words[0] === "comma") return before || after ? 2 : -3;
  if (dictatesMarks(setting)) return Number(before) + Number(after) - 0.5;
  const isBeside = commandOf(right.next) !== undefined || right.next === "new";
  return (before && !isBeside ? 5.5 : 0) + (after ? 7 : 0) + 0.3;
}

/** Whether the words before a number name something that is graded or numbered. */
export const isLabel = (setting: Setting): boolean =>
  setting.left.previous !== "" && isNear(setting, GRADED, /^[a-z]$/.test(setting.left.previous) ? 4 : 1, 0);

/** A value never becomes a list's number: one that a name or a unit claims cannot be an item's. */
export function itemCost({ number, isNamed }: ValueOf<"item">, setting: Setting): number {
  const { left, habits, right } = setting;
  const isNext = habits.listNumber > 0 && number === habits.listNumber + 1;
  const isFirst = number === 1 && (left.previous === "" || OPENS_LIST.test(left.previous));
  if (right.next === "point" || isScale(right.next)) return isNamed ? 2 : NEVER;
  if (
    isNamed &&
    /^(?:record|hospital|serial|phone|telephone|account|case|accession|lot|chart|unit|room|bed|day|cycle|dose|tooth|visit)$/.test(
      left.previous,
    )
  )
    return NEVER;
  if (isNamed)
    return (
      (isNext || isFirst ? -2.5 : number === 1 ? 0 : 1.5) +
      (hasUnit(setting) ? 3 : 0) +
      (ARTICLE.test(left.previous) ? 4 : 0)
    );
  const subject = left.subject();
  if (isLabel(setting) || /^(?:times|by|to|of|or|over|point|the|a)$/.test(left.previous)) return NEVER;
  if (hasUnit(setting) && !isNumeral(right.next)) return 7;
  const isAfterBreak = /^(?:line|paragraph|period|stop)$/.test(left.previous);
  return (isNext ? (isAfterBreak ? -2 : -0.5) : isFirst ? 0 : number === 1 ? 2 : 3.5) + (subject ? 2 : 0);
}
