import { type Draft, type Notes, type PunctuateOptions, pauseBetween, type Stage } from "@medpunct/language";
import type { HouseStyle } from "@medpunct/model";
import type { Alternative, Removed } from "@medpunct/report";
import { CONTEXT, createRewriter, type Doubt, type Gap, type Rewriter, type Written } from "@medpunct/spoken";
import { lexemeOf } from "./lexemes.js";

/** Seconds of silence that part two numbers. */
const PAUSE = 1;

function gapBetween(before: Draft, after: Draft): Gap | undefined {
  if (after.boundary || after.notes?.parted) return "mark";
  return (pauseBetween(before, after) ?? 0) >= PAUSE ? "pause" : undefined;
}

const textOf = (words: readonly Draft[]): string => words.map(({ text }: Draft): string => text).join(" ");

function alternativeOf({ other, fits }: Doubt, start: number, said: readonly Draft[], isKept: boolean): Alternative {
  if (other && fits) return { text: other, edits: [[start, { text: other }]] };
  return { text: other ?? textOf(said), edits: isKept ? [] : [[start, { asSaid: true }]] };
}

function toDraft(written: Written<Draft>): Draft {
  const { text, start, end, lead, trail, mark, breakBefore, from, how, command, doubt } = written;
  const [first] = from;
  const isKept = how === "kept" && written.removed.length === 0 && !command;
  if (isKept && !doubt && first.trail === trail && first.lead === lead && first.breakBefore === breakBefore)
    return first;

  const said = [...from, ...written.removed.flatMap(({ words }) => words)].sort((a, b) => a.start - b.start);
  const removed = written.removed.map(
    ({ words, reason }): Removed => ({
      text: textOf(words),
      start: words[0].start,
      end: words[words.length - 1].end,
      reason,
    }),
  );
  const report: Notes["report"] = {
    ...(removed.length > 0 && { removed }),
    ...(how === "normal" && { inserted: true }),
    ...(doubt && { review: doubt.reason, severity: "high", alternative: alternativeOf(doubt, start, said, isKept) }),
  };
  const base = first ?? said[0];
  const lastWord = text.slice(text.lastIndexOf(" ") + 1);
  return {
    ...base,
    ...{ text, start, end, lead, trail, mark, breakBefore },
    token: how === "kept" ? base.token : text ? { text: lexemeOf(lastWord).spoken } : undefined,
    boundary:
      how === "normal" ||
      command !== undefined ||
      said.some((word: Draft): boolean => word.boundary && word.start <= start),
    last: from.at(-1)?.last,
    spoken: how === "kept" ? undefined : textOf(from),
    notes: { report, said, command, cased: how === "term" || how === "normal" },
  };
}

/** The stage that writes what was said, if the options ask for any of it, and the look-ahead that it leaves. */
export function createRewriting(
  options: PunctuateOptions,
  house: HouseStyle = {},
): { stages: Stage[]; lookAhead?: number } {
  const { spoken = false, lookAhead } = options;
  const [numbers, commands] = [options.numbers || spoken, options.commands || spoken];
  if (!numbers && !commands) return { stages: [], lookAhead };
  // Live, the span tagger, the words held for "scratch that" and the model share the look-ahead.
  const hold = lookAhead && Math.max(1, Math.floor((lookAhead - CONTEXT) / 3));
  const terms = Object.fromEntries(
    (house.terms ?? []).flatMap(({ write, said = [] }) => said.map((phrase: string) => [phrase, write])),
  );
  const { normals, dateOrder, numerals } = house;
  let rewriter: Rewriter<Draft> | undefined;
  const stage: Stage = async (drafts: Draft[], atEnd: boolean): Promise<Draft[]> => {
    rewriter ??= await createRewriter({
      numbers,
      commands,
      forms: spoken,
      terms,
      normals,
      dateOrder,
      numerals,
      hold,
      gapBetween,
    });
    return rewriter(drafts, atEnd).map(toDraft);
  };
  return { stages: [stage], lookAhead: lookAhead && hold && Math.max(1, lookAhead - CONTEXT - hold) };
}
