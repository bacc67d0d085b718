import {
  type Draft,
  type Notes,
  opensNumberedLine,
  type PunctuateOptions,
  pauseBetween,
  type Stage,
  type Stages,
  withChanges,
} from "@medpunct/language";
import type { HouseStyle } from "@medpunct/model";
import type { Alternative, Edit, Removed } from "@medpunct/report";
import { CONTEXT, createRewriter, type Doubt, type Gap, type Rewriter, type Written } from "@medpunct/spoken";
import { createCommaWeigher } from "./dictated-commas.js";
import { lexemeOf } from "./lexemes.js";

/** Seconds of silence that part two numbers. */
const PAUSE = 1;

function gapBetween(before: Draft, after: Draft): Gap | undefined {
  if (after.boundary || after.notes?.parted || opensNumberedLine(after)) return "mark";
  return (pauseBetween(before, after) ?? 0) >= PAUSE ? "pause" : undefined;
}

/** The input's own words for a draft, which an earlier stage may have mended. */
const sourcesOf = (draft: Draft): readonly Draft[] => draft.notes?.said ?? [draft];

const textOf = (words: readonly Draft[]): string => words.map(({ text }: Draft): string => text).join(" ");

/** The words with the marks between them, as taking back a rewrite shows them. */
function asSaid(said: readonly Draft[]): string {
  const last = said.length - 1;
  return said.map(({ lead, text, trail }, i): string => (i > 0 ? lead : "") + text + (i < last ? trail : "")).join(" ");
}

/** The other reading, with edits that give exactly its text. */
function alternativeOf(
  { reason, other, fits, replaces }: Doubt,
  start: number,
  said: readonly Draft[],
): Alternative | undefined {
  const starts = fits ? [start] : replaces;
  if (other && starts) {
    // The last word keeps its mark, and the others go with theirs.
    const edits = starts.map((at: number, i: number): [number, Edit] => [
      at,
      { text: i === starts.length - 1 ? other : "" },
    ]);
    return { text: other, edits };
  }
  return reason === "instruction" ? undefined : { text: asSaid(said), edits: [[start, { asSaid: true }]] };
}

function reportOf({ from, removed, how, doubt, start }: Written<Draft>, said: readonly Draft[]): Notes["report"] {
  const earlier = [...from, ...removed.flatMap(({ words }) => words)].flatMap(({ notes }) => notes?.report ?? []);
  const own = removed.map(
    ({ words, reason }): Removed => ({
      text: textOf(words),
      start: words[0].start,
      end: words[words.length - 1].end,
      reason,
    }),
  );
  const all = [...earlier.flatMap((report) => report.removed ?? []), ...own].sort((a, b) => a.start - b.start);
  const listed = from.map(({ notes }) => notes?.report).find((report) => report?.review);
  const isOurs = doubt && !(doubt.isSlight && listed);
  const alternative = isOurs ? alternativeOf(doubt, start, said) : how === "kept" ? listed?.alternative : undefined;
  return {
    ...(all.length > 0 && { removed: all }),
    ...(how === "normal" && { inserted: true }),
    ...(listed && { review: listed.review, severity: listed.severity }),
    ...(isOurs && { review: doubt.reason, severity: doubt.isSlight ? "low" : "high" }),
    ...(alternative && { alternative }),
  };
}

function toDraft(written: Written<Draft>): Draft {
  const { text, start, end, lead, trail, mark, breakBefore, from, how, command, isDictated, holdsNext } = written;
  const [first] = from;
  const isKept =
    how === "kept" && written.removed.length === 0 && !command && !written.doubt && !holdsNext && !written.isCased;
  if (isKept && first.trail === trail && first.lead === lead && first.breakBefore === breakBefore) return first;

  const drafts = [...from, ...written.removed.flatMap(({ words }) => words)].sort((a, b) => a.start - b.start);
  const said = drafts.flatMap(sourcesOf);
  const base = first ?? drafts[0];
  const lastWord = text.slice(Math.max(text.lastIndexOf(" "), text.lastIndexOf("\n")) + 1);
  return withChanges(base, {
    text,
    start,
    end,
    lead,
    trail,
    mark,
    breakBefore,
    token: how === "kept" ? base.token : text ? { text: lexemeOf(lastWord).spoken } : undefined,
    boundary:
      how === "normal" ||
      command !== undefined ||
      drafts.some((word: Draft): boolean => word.boundary && word.start <= start),
    corrected: holdsNext && mark === "NONE" ? mark : base.corrected,
    last: from.at(-1)?.last,
    spoken: how === "kept" ? base.spoken : from.map((word: Draft): string => word.spoken ?? word.text).join(" "),
    notes: {
      ...(how === "kept" && base.notes),
      report: reportOf(written, said),
      said,
      command,
      dictated: isDictated,
      ...((how === "term" || how === "normal" || written.isCased) && { cased: true }),
    },
  });
}

/** The stage that writes what was said, if the options ask for any of it, and the look-ahead that it leaves. */
export function createRewriting(options: PunctuateOptions, house: HouseStyle = {}): Stages {
  const { spoken = false, lookAhead } = options;
  const [numbers, commands] = [options.numbers || spoken, options.commands || spoken];
  if (!numbers && !commands) return { stages: [], lookAhead };
  const terms = Object.fromEntries(
    (house.terms ?? []).flatMap(({ write, said = [] }) => said.map((phrase: string) => [phrase, write])),
  );
  const { normals, dateOrder, numerals } = house;
  // Live, a correction reaches back as far as the look-ahead, on top of what the span tagger and the model share.
  const settings = {
    numbers,
    commands,
    forms: spoken,
    terms,
    normals,
    dateOrder,
    numerals,
    hold: lookAhead,
    gapBetween,
  };
  let rewriter: Rewriter<Draft> | undefined;
  const stage: Stage = async (drafts: Draft[], atEnd: boolean): Promise<Draft[]> => {
    rewriter ??= await createRewriter(settings);
    return rewriter(drafts, atEnd).map(toDraft);
  };
  return {
    stages: [stage],
    lookAhead: lookAhead && Math.max(1, lookAhead - CONTEXT - 2),
    weigh: commands ? createCommaWeigher() : undefined,
  };
}
