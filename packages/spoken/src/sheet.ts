import type { Word } from "@medpunct/normalize";
import { dropMarks } from "@medpunct/tagger";
import type { Command } from "./grammars/commands.js";
import { type Entry, withOtherReadings } from "./other-readings.js";
import { type Doubt, graver, type Removal, type Rival, type Written } from "./types.js";
import { revised } from "./written.js";

/** What waits for the next word. */
interface Pending<W extends Word> extends Pick<Written<W>, "lead" | "breakBefore" | "command" | "doubt"> {
  removed: Removal<W>[];
  join?: string;
}

/** The words written so far, of which the last can still change. */
export interface Sheet<W extends Word> {
  /** The last few words, of which the last is still on the sheet. */
  recent(): readonly Written<W>[];
  /** Whether the next word will open a line. */
  opensLine(): boolean;
  /** Adds a word, or joins it to the last with `hyphen`. */
  put(word: Written<W>, rival?: Rival, hyphen?: string): void;
  amend(change: (last: Written<W>) => Partial<Written<W>>): void;
  /** Records removed words on the last word, or on the next one if `forward` or there is none. */
  note(removal: Removal<W>, doubt?: Doubt, forward?: boolean): void;
  /** Sets up what a command puts before the next word. */
  prepare(command: Command): void;
  /** Gives up the words that can change no more. */
  release(atEnd: boolean): Written<W>[];
}

const RECENT = 16;
const MOST_JOINED = 20;
/** Past this, further removals wait for the next word, so that adding one stays cheap. */
const MOST_REMOVED = 50;

function joined<W extends Word>(last: Entry<W>, next: Entry<W>, join: string, isDictated: boolean): Entry<W> {
  const [a, b] = [last.word, next.word];
  const isRecased = isDictated && /^\p{Lu}\p{Ll}+$/u.test(b.text) && !/^\p{Lu}/u.test(a.text);
  const [glue, text] = [dropMarks(a.trail) + join + b.lead, isRecased ? b.text.toLowerCase() : b.text];
  const word = revised(a, {
    text: a.text + glue + text,
    end: b.end,
    trail: b.trail,
    mark: b.mark,
    how: "rewritten",
    holdsNext: b.holdsNext,
    from: [...a.from, ...b.from],
    removed: [...a.removed, ...b.removed],
    doubt: graver(a.doubt, b.doubt),
  });
  const rival = last.rival ?? next.rival;
  if (!rival) return { word };
  const isInside = next.rival === rival;
  return {
    word,
    rival,
    head: last.rival ? last.head : a.text + glue,
    tail: isInside ? "" : (last.tail ?? "") + glue + text,
  };
}

/** What was removed stays traceable even where no word is left to carry it. */
function carrier<W extends Word>(start: number): Written<W> {
  const blank = { text: "", lead: "", trail: "", mark: "NONE", breakBefore: "NONE" } as const;
  return { ...blank, start, end: start, from: [], removed: [], how: "rewritten" };
}

export function createSheet<W extends Word>(): Sheet<W> {
  let entries: Entry<W>[] = [];
  let given: Written<W>[] = [];
  let pending: Pending<W> | undefined;
  const touch = (): Pending<W> => {
    pending ??= { lead: "", breakBefore: "NONE", removed: [] };
    return pending;
  };

  function withPending(word: Written<W>): Written<W> {
    if (!pending) return word;
    return revised(word, {
      lead: pending.lead + word.lead,
      removed: [...pending.removed, ...word.removed],
      // A removal's other reading is all that was said, so it shows a doubtful number too.
      doubt: graver(pending.doubt, word.doubt),
      ...(pending.breakBefore !== "NONE" && {
        command: word.command ?? pending.command,
        breakBefore: word.breakBefore === "PARAGRAPH" ? word.breakBefore : pending.breakBefore,
      }),
    });
  }

  const sheet: Sheet<W> = {
    recent: () => [...given, ...entries.slice(-RECENT).map(({ word }) => word)].slice(-RECENT),
    opensLine: (): boolean => entries.length === 0 || (pending?.breakBefore ?? "NONE") !== "NONE",
    put(own, rival, hyphen): void {
      const word = withPending(own);
      const last = entries[entries.length - 1];
      const dictated = pending?.join;
      const join = dictated ?? (last?.word.trail || word.lead ? undefined : hyphen);
      const mayJoin =
        join !== undefined && last?.word.text && word.text && !word.command && word.breakBefore !== "PARAGRAPH";
      if (mayJoin && last.word.from.length < MOST_JOINED)
        entries[entries.length - 1] = joined(last, { word, rival }, join, dictated !== undefined);
      else entries.push({ word: dictated ? revised(word, { lead: dictated + word.lead }) : word, rival });
      pending = undefined;
    },
    amend(change): void {
      const last = entries.at(-1);
      if (last) last.word = revised(last.word, change(last.word));
    },
    note(removal, doubt, forward): void {
      const last = entries.at(-1)?.word;
      if (last && !forward && !pending?.removed.length && last.removed.length < MOST_REMOVED) {
        sheet.amend(({ removed }) => ({ removed: [...removed, removal], doubt: graver(last.doubt, doubt) }));
        return;
      }
      touch().removed.push(removal);
      touch().doubt = graver(touch().doubt, doubt);
    },
    prepare({ open = "", join, break: gap, heading }): void {
      const next = touch();
      next.lead += open;
      next.join = join ?? next.join;
      if (!gap) return;
      next.breakBefore = next.breakBefore === "PARAGRAPH" ? "PARAGRAPH" : gap;
      next.command = heading || next.command === "heading" ? "heading" : "break";
    },
    release(atEnd) {
      const { removed = [], doubt } = pending ?? {};
      if (atEnd && removed.length > 0) {
        if (entries.length === 0) entries.push({ word: carrier(removed[0].words[0].start) });
        sheet.amend((last) => ({ removed: [...last.removed, ...removed], doubt: graver(last.doubt, doubt) }));
      }
      let end = atEnd ? entries.length : entries.length - 1;
      // The words of one doubtful stretch leave together.
      while (!atEnd && end > 0 && entries[end].rival && entries[end - 1].rival === entries[end].rival) end--;
      if (end <= 0) return [];
      const words = withOtherReadings(entries.slice(0, end));
      [entries, given] = [entries.slice(end), given.concat(words.slice(-RECENT)).slice(-RECENT)];
      return words;
    },
  };
  return sheet;
}
