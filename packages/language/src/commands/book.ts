import type { Break, FineMark } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import type { Lexicon } from "../lexicon.js";
import { isOn, phrasesOf, type WordList } from "../word-list.js";

/** What a spoken command does. */
export interface Command {
  /** The ways to say it, with commas between them. */
  said: string;
  /** Written after the word before it: a mark, or a bracket or a quote. */
  mark?: FineMark;
  close?: string;
  /** Written before the word after it: a mark's opening form, or a bracket or a quote. */
  opens?: FineMark;
  open?: string;
  break?: Break;
  /** It opens a list's item on a new line. */
  item?: "number" | "dash";
  literal?: Literal;
}

/** When a command's words are content. Each list is tried with one word and with two. */
export interface Literal {
  after?: WordList;
  before?: WordList;
  /** It can be a whole item of a series, as a coma can. Next to these words it is obeyed, and listed for review. */
  among?: WordList;
}

/** The words around a phrase that could be a command. */
export interface Context {
  /** The last two words, nearest last. There are none right after a command, or at the start. */
  before: readonly Draft[];
  /** Its own words, and those after it. */
  words: readonly Draft[];
}

export interface Match {
  command: Command;
  size: number;
  isDoubtful: boolean;
}

export interface CommandBook {
  /** The words that are needed from this one on, to tell whether a command starts at it. */
  reachFrom(word: Draft): number;
  /** The longest command that starts at the first of `words` and is not meant literally. */
  find(context: Context): Match | undefined;
}

interface Entry {
  command: Command;
  size: number;
  words: string[];
  after(words: string): boolean;
  before(words: string): boolean;
  among(word: string): boolean;
}

/** Words after a phrase that may show it to be literal. */
const EVIDENCE = 3;

function indexByFirstWord(list: readonly Command[]): Map<string, Entry[]> {
  const entries = list.flatMap((command: Command): Entry[] => {
    const { literal = {} } = command;
    const [after, before, among] = [literal.after, literal.before, literal.among].map(isOn);
    const phrases = phrasesOf(command.said).map((phrase: string): string[] => phrase.split(" "));
    return phrases.map((words: string[]): Entry => ({ command, words, size: words.length, after, before, among }));
  });
  const index = new Map<string, Entry[]>();
  for (const entry of entries.sort((a, b) => b.size - a.size))
    index.set(entry.words[0], [...(index.get(entry.words[0]) ?? []), entry]);
  return index;
}

export function createCommandBook(commands: readonly Command[], lexemeOf: Lexicon): CommandBook {
  const index = indexByFirstWord(commands);
  const spokenOf = (word: Draft | undefined): string => lexemeOf(word?.text ?? "").spoken;
  const entriesAt = (word: Draft | undefined): Entry[] => index.get(spokenOf(word)) ?? [];
  const isSaid = (entry: Entry, words: readonly Draft[]): boolean =>
    entry.words.every((word, i) => word === spokenOf(words[i]) && (i === 0 || !words[i].boundary));
  const longestAt = (words: readonly Draft[]): Entry | undefined =>
    entriesAt(words[0]).find((entry: Entry): boolean => isSaid(entry, words));

  /** Whether the words before it make it content. A mark of the input cuts them off. */
  function isLedInto({ after }: Entry, before: readonly Draft[]): boolean {
    const last = before.at(-1);
    if (last?.mark !== "NONE") return false;
    return after(spokenOf(last)) || after(before.map(spokenOf).join(" "));
  }

  function leadsInto({ before, size }: Entry, words: readonly Draft[]): boolean {
    const [last, next, afterNext] = words.slice(size - 1);
    if (!next || next.boundary || last.mark !== "NONE") return false;
    return before(spokenOf(next)) || before(`${spokenOf(next)} ${spokenOf(afterNext)}`);
  }

  /** "37 coma 5" may be one number, and must not become two. */
  function isDecimalSign({ size }: Entry, { before, words }: Context): boolean {
    const [last, own, next] = [before.at(-1), words[0], words[1]].map((word) => lexemeOf(word?.text ?? ""));
    return size === 1 && own.is.decimal && last.isQuantity && next.isQuantity;
  }

  /** A mark needs a word before it, and a comma ends neither the text nor a sentence. */
  function isMisplaced({ command, size }: Entry, { before, words }: Context): boolean {
    if (!command.mark) return false;
    if (before.length === 0) return true;
    if (!command.literal?.among) return false;
    // In "obnubilación, coma y muerte" a typist has put the comma already.
    if (before.at(-1)?.mark !== "NONE" && words[size - 1].mark === "NONE") return true;
    const following = longestAt(words.slice(size));
    if (!following) return words.length === size;
    const rest = words.slice(size);
    return following.command.mark !== undefined && following.command.mark !== "COMMA" && !leadsInto(following, rest);
  }

  function isLiteral(entry: Entry, context: Context): boolean {
    if (isDecimalSign(entry, context)) return true;
    if (!entry.command.literal) return false;
    return isLedInto(entry, context.before) || leadsInto(entry, context.words) || isMisplaced(entry, context);
  }

  return {
    reachFrom(word) {
      const [longest] = entriesAt(word);
      return longest ? longest.size + EVIDENCE : 1;
    },
    find(context) {
      const said = entriesAt(context.words[0]).filter((entry: Entry): boolean => isSaid(entry, context.words));
      const meant = said.find((entry: Entry): boolean => !isLiteral(entry, context));
      if (!meant) return undefined;
      const { command, size, among } = meant;
      return { command, size, isDoubtful: [context.before.at(-1), context.words[size]].map(spokenOf).some(among) };
    },
  };
}
