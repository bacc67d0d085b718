import type { Break, FineMark } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import { isNumber, type Lexicon } from "../lexicon.js";
import { isOn, phrasesOf, type WordList } from "../word-list.js";
import { readSign } from "./decimal-sign.js";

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
  /** As `before`, but not straight after a heading: "exploración dos puntos en el abdomen". */
  beforeInProse?: WordList;
  /** It can be a whole item of a series, as a coma can. Next to these words it is obeyed, and listed for review. */
  among?: WordList;
  /** After these it is a value, unless a number follows: a scale's "dos puntos". */
  scoreOf?: WordList;
  /** It sets these words off in a pair, whatever leads into it: "presenta coma además coma". */
  around?: WordList;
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
  /** Whether the first of `words`, which stays as a decimal sign, could as well part two values. */
  mayPartNumbers(context: Context): boolean;
}

interface Entry {
  command: Command;
  size: number;
  words: string[];
  after(words: string): boolean;
  before(words: string): boolean;
  beforeInProse(words: string): boolean;
  among(word: string): boolean;
  scoreOf(words: string): boolean;
  around(words: string): boolean;
}

/** Words after a phrase that may show it to be literal. */
const EVIDENCE = 4;

function indexByFirstWord(list: readonly Command[]): Map<string, Entry[]> {
  const entries = list.flatMap((command: Command): Entry[] => {
    const { literal = {} } = command;
    const tests = {
      after: isOn(literal.after),
      before: isOn(literal.before),
      beforeInProse: isOn(literal.beforeInProse),
      among: isOn(literal.among),
      scoreOf: isOn(literal.scoreOf),
      around: isOn(literal.around),
    };
    const phrases = phrasesOf(command.said).map((phrase: string): string[] => phrase.split(" "));
    return phrases.map((words: string[]): Entry => ({ command, words, size: words.length, ...tests }));
  });
  const index = new Map<string, Entry[]>();
  for (const entry of entries.sort((a, b) => b.size - a.size))
    index.set(entry.words[0], [...(index.get(entry.words[0]) ?? []), entry]);
  return index;
}

export function createCommandBook(
  commands: readonly Command[],
  lexemeOf: Lexicon,
  headings: readonly string[],
): CommandBook {
  const endsHeading = isOn(headings.map((name: string): string => name.split(" ").slice(-2).join(" ")).join(","));
  const index = indexByFirstWord(commands);
  const spokenOf = (word: Draft | undefined): string => lexemeOf(word?.text ?? "").spoken;
  const entriesAt = (word: Draft | undefined): Entry[] => index.get(spokenOf(word)) ?? [];
  const isSaid = (entry: Entry, words: readonly Draft[]): boolean =>
    entry.words.every((word, i) => word === spokenOf(words[i]) && (i === 0 || !words[i].boundary));
  const longestAt = (words: readonly Draft[]): Entry | undefined =>
    entriesAt(words[0]).find((entry: Entry): boolean => isSaid(entry, words));

  /** Whether the words before it are on a list. A mark of the input cuts them off. */
  function follows(isListed: (words: string) => boolean, before: readonly Draft[]): boolean {
    const last = before.at(-1);
    if (last?.mark !== "NONE") return false;
    return isListed(spokenOf(last)) || isListed(before.map(spokenOf).join(" "));
  }

  const isScore = ({ scoreOf, size }: Entry, { before, words }: Context): boolean =>
    follows(scoreOf, before) && !isNumber(lexemeOf(words[size]?.text ?? ""));

  function opensAside(entry: Entry, { words }: Context): boolean {
    const rest = words.slice(entry.size);
    return [1, 2, 3].some(
      (size) => entry.around(rest.slice(0, size).map(spokenOf).join(" ")) && isSaid(entry, rest.slice(size)),
    );
  }

  function leadsInto(entry: Entry, words: readonly Draft[], before = entry.before): boolean {
    const [last, next, afterNext] = words.slice(entry.size - 1);
    if (!next || next.boundary || last.mark !== "NONE") return false;
    return before(spokenOf(next)) || before(`${spokenOf(next)} ${spokenOf(afterNext)}`);
  }

  const signAt = (context: Context): ReturnType<typeof readSign> =>
    readSign(context, lexemeOf, (words) => longestAt(words) !== undefined);

  /** The mark's command that comes straight after one that could be content. Only one of the two marks can be written. */
  function rivalOf({ command, size }: Entry, { words }: Context): Command | undefined {
    const rest = words.slice(size);
    const following = command.mark && command.literal?.before && !rest[0]?.boundary ? longestAt(rest) : undefined;
    if (!following?.command.mark) return undefined;
    return leadsInto(following, rest) || leadsInto(following, rest, following.beforeInProse)
      ? undefined
      : following.command;
  }

  /** A mark needs a word before it, and a comma ends neither the text nor a sentence. */
  function isMisplaced(entry: Entry, context: Context): boolean {
    const [{ command, size }, { before, words }] = [entry, context];
    if (!command.mark) return false;
    if (before.length === 0) return !command.break;
    if (!command.literal?.among) {
      // In "dos puntos punto" the first is content. A break may follow a colon, and a coma may too.
      const rival = rivalOf(entry, context);
      return rival !== undefined && !rival.break && !rival.literal?.among;
    }
    // In "obnubilación, coma y muerte" a typist has put the comma already.
    if (before.at(-1)?.mark !== "NONE" && words[size - 1].mark === "NONE") return true;
    const following = longestAt(words.slice(size));
    if (!following) return words.length === size;
    const rest = words.slice(size);
    return following.command.mark !== undefined && following.command.mark !== "COMMA" && !leadsInto(following, rest);
  }

  function isLiteral(entry: Entry, context: Context): boolean {
    if (entry.size === 1 && signAt(context)) return true;
    if (!entry.command.literal) return false;
    if (follows(entry.after, context.before) && !opensAside(entry, context)) return true;
    if (leadsInto(entry, context.words, entry.beforeInProse) && !follows(endsHeading, context.before)) return true;
    return leadsInto(entry, context.words) || isScore(entry, context) || isMisplaced(entry, context);
  }

  function isDoubtful(entry: Entry, context: Context): boolean {
    const { before, words } = context;
    if ([before.at(-1), words[entry.size]].map(spokenOf).some(entry.among)) return true;
    if (leadsInto(entry, words, entry.beforeInProse)) return true;
    return follows(entry.after, before) || (!entry.command.literal?.among && rivalOf(entry, context) !== undefined);
  }

  return {
    reachFrom(word) {
      const [longest] = entriesAt(word);
      return longest ? longest.size + EVIDENCE : 1;
    },
    find(context) {
      const said = entriesAt(context.words[0]).filter((entry: Entry): boolean => isSaid(entry, context.words));
      const meant = said.find((entry: Entry): boolean => !isLiteral(entry, context));
      return meant && { command: meant.command, size: meant.size, isDoubtful: isDoubtful(meant, context) };
    },
    mayPartNumbers: (context) => signAt(context) === "doubtful",
  };
}
