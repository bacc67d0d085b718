import type { Removed } from "@medpunct/report";
import { closingOf, dropMarks, MARK_TABLE, type MarkSetting, openingOf } from "@medpunct/tagger";
import type { Draft, Notes } from "../draft.js";
import type { Stage } from "../language.js";
import { spaceTrail } from "../spacing.js";
import type { Command, CommandBook, Match } from "./book.js";

/** A command, as it was said. */
interface Order {
  command: Command;
  words: readonly Draft[];
  isDoubtful?: boolean;
}

const textOf = (words: readonly Draft[]): string => words.map(({ text }: Draft): string => text).join(" ");

/** The word's notes, with these words removed beside it. */
function withRemoved(word: Draft, words: readonly Draft[]): Notes {
  const { said = [word], report } = word.notes ?? {};
  const removed: Removed = {
    text: textOf(words),
    start: words[0].start,
    end: words[words.length - 1].end,
    reason: "command",
  };
  return {
    ...word.notes,
    said: [...said, ...words].sort((a, b) => a.start - b.start),
    report: { ...report, removed: [...(report?.removed ?? []), removed] },
  };
}

/** The word before a command, with the command's mark or bracket in place of any mark that a recogniser guessed. */
function closed(
  word: Draft,
  { command: { mark, close, literal, break: gap }, words, isDoubtful }: Order,
  setting: MarkSetting,
): Draft {
  const notes = withRemoved(word, words);
  if (close) {
    const trail = (word.notes?.said ? word.trail : dropMarks(word.trail)) + close;
    return {
      ...word,
      notes,
      trail: setting.space ? spaceTrail(trail) : trail,
      mark: word.notes?.said ? word.mark : "NONE",
    };
  }
  if (!mark) return { ...word, notes };
  const doubted = word.notes?.unsure?.isDoubtful;
  const unsure =
    literal?.before || doubted ? { said: textOf(notes.said ?? []), isDoubtful: isDoubtful || doubted } : undefined;
  // After a colon, "punto y aparte" asks only for the break.
  if (gap && word.mark === "COLON" && word.notes?.said) return { ...word, notes: { ...notes, unsure } };
  const bare = dropMarks(word.trail);
  const trail = mark === "PERIOD" && !bare && word.text.endsWith(".") ? "" : bare + closingOf(mark, setting);
  return { ...word, trail, mark: MARK_TABLE[mark].mark, notes: { ...notes, unsure } };
}

/** The word after a command, with the command's break or opening. */
function opened(word: Draft, { open = "", opens, break: gap }: Command, setting: MarkSetting): Draft {
  const lead = (opens ? openingOf(opens, setting) : open) + word.lead;
  if (!gap) return { ...word, lead };
  const breakBefore = word.breakBefore === "PARAGRAPH" ? word.breakBefore : gap;
  return { ...word, lead, breakBefore, boundary: true, notes: { command: "break", ...word.notes } };
}

/** A command's words as the number or the dash of an item. Deciding gives the number. */
function toItem({ command, words }: Order): Draft {
  const [first, last] = [words[0], words[words.length - 1]];
  const label =
    command.item === "number"
      ? ({ text: "1", trail: closingOf("PERIOD", {}), mark: "PERIOD", token: { text: "1" } } as const)
      : ({ text: "", trail: "-", mark: "NONE", token: undefined } as const);
  return {
    ...first,
    ...label,
    end: last.end,
    last: last.last,
    breakBefore: first.breakBefore === "PARAGRAPH" ? "PARAGRAPH" : "LINE",
    boundary: true,
    spoken: textOf(words),
    notes: { said: words, command: command.item === "number" ? "number" : "break" },
  };
}

/** A word that stays though it may be a command. */
const listed = (word: Draft): Draft => ({
  ...word,
  notes: { ...word.notes, report: { ...word.notes?.report, review: "instruction", severity: "high" } },
});

/** More commands in a row than this are taken for words, so that they cannot pile up. */
const MOST_IN_A_ROW = 8;

/** The stage that obeys spoken marks and breaks. Its result does not depend on how the words are cut into calls. */
export function createCommandStage(book: CommandBook, setting: MarkSetting): Stage {
  let queue: Draft[] = [];
  /** The last word, which a command may yet close, and the words since the last command. */
  let held: Draft | undefined;
  let before: Draft[] = [];
  /** Commands that wait for the next word. Those that `held` records have no words left. */
  let waiting: Order[] = [];
  let inARow = 0;

  function put(given: Draft, done: Draft[]): void {
    let word = given;
    for (const { command, words } of waiting.toReversed())
      word = opened(words.length > 0 ? { ...word, notes: withRemoved(word, words) } : word, command, setting);
    if (held) done.push(held);
    [held, waiting, before, inARow] = [word, [], [...before.slice(-1), given], 0];
  }

  function obey(order: Order, done: Draft[]): void {
    const { command, words } = order;
    inARow++;
    if (command.item) put(toItem(order), done);
    else if (held && !command.open && !command.opens) {
      held = closed(held, order, setting);
      if (command.break) waiting.push({ command, words: [] });
    } else waiting.push({ command, words });
    // A closing bracket may have a mark after it, and nothing else may.
    before = command.close && held ? [{ ...held, text: "", mark: "NONE" }] : [];
  }

  /** A command with no word to act on is only words. */
  function canAct({ command, size }: Match, words: readonly Draft[]): boolean {
    if (command.mark || command.close) return held !== undefined && inARow < MOST_IN_A_ROW;
    return (words.length > size || (held !== undefined && command.break !== undefined)) && inARow < MOST_IN_A_ROW;
  }

  return (drafts: Draft[], atEnd: boolean): Draft[] => {
    const done: Draft[] = [];
    queue = queue.concat(drafts);
    let at = 0;
    while (at < queue.length) {
      const reach = book.reachFrom(queue[at]);
      if (!atEnd && at + reach > queue.length) break;
      const words = queue.slice(at, at + reach);
      const match = reach > 1 ? book.find({ before, words }) : undefined;
      const isObeyed = match !== undefined && canAct(match, words);
      if (isObeyed)
        obey({ command: match.command, words: words.slice(0, match.size), isDoubtful: match.isDoubtful }, done);
      else put(reach > 1 && book.mayPartNumbers({ before, words }) ? listed(words[0]) : words[0], done);
      at += isObeyed ? match.size : 1;
    }
    queue = queue.slice(at);
    if (!atEnd) return done;
    for (const word of waiting.splice(0).flatMap(({ words }: Order) => words)) put(word, done);
    return held ? [...done, held] : done;
  };
}
