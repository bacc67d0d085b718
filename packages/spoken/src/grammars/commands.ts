import { type Break, type FineMark, MARK_TABLE, type Mark } from "@medpunct/tagger";
import { type Parser, whole } from "./values.js";

/** What a spoken command does. */
export interface Command {
  /** Written after the previous word. */
  close?: string;
  /** Written before the next word. */
  open?: string;
  /** Written between the two, with no space. */
  join?: string;
  mark?: Mark;
  break?: Break;
  /** Starts the next item of a numbered list. */
  nextNumber?: boolean;
  /** Starts an item of a dash list. */
  bullet?: boolean;
  heading?: boolean;
  /** Deletes what was just said. */
  scratch?: boolean;
}

const said = (phrases: string, command: Command): [string, Command][] =>
  phrases.split(", ").map((phrase: string) => [phrase, command]);
const brackets = (names: string, open: string, close: string): [string, Command][] =>
  names
    .split(", ")
    .flatMap((name: string) => [
      ...said(`open ${name}, begin ${name}`, { open }),
      ...said(`close ${name}, closed ${name}, end ${name}`, { close }),
    ]);

const writing = (name: FineMark): Command => ({ close: MARK_TABLE[name].glyph, mark: MARK_TABLE[name].mark });
const COMMA = writing("COMMA");
const COLON = writing("COLON");

/** Every spoken command, by its words. */
export const COMMAND_PHRASES: ReadonlyMap<string, Command> = new Map<string, Command>([
  ...said("period, full stop, fullstop", writing("PERIOD")),
  ["comma", COMMA],
  ["colon", COLON],
  ...said("semicolon, semi colon, semi-colon", writing("SEMICOLON")),
  ...said("question mark", writing("QUESTION")),
  ...said("exclamation mark, exclamation point", writing("EXCLAMATION")),
  ...said("new line, next line, newline", { break: "LINE" }),
  ...said("new paragraph, next paragraph, new para", { break: "PARAGRAPH" }),
  ...said("next heading, new heading", { break: "PARAGRAPH", heading: true }),
  ...said("next number, next item", { break: "LINE", nextNumber: true }),
  ...said("bullet point, next bullet, new bullet, bullet", { break: "LINE", bullet: true }),
  ...brackets("parenthesis, parentheses, paren, bracket, brackets", "(", ")"),
  ...brackets("square bracket", "[", "]"),
  ...brackets("quote, quotes", '"', '"'),
  ["quote", { open: '"' }],
  ["unquote", { close: '"' }],
  ...said("slash, forward slash", { join: "/" }),
  ...said("hyphen, dash", { join: "-" }),
  ...said("scratch that, strike that, delete that", { scratch: true }),
]);

/** What Whisper often writes for a command. */
export const MISHEARD: ReadonlyMap<string, Command> = new Map([
  ...said("karma, coma, kama, calmer", COMMA),
  ...said("cologne, colin", COLON),
]);

/** A recogniser may hyphenate a command: "full-stop". */
export const commandOf = (phrase: string): Command | undefined =>
  COMMAND_PHRASES.get(phrase.replaceAll("-", " ")) ?? MISHEARD.get(phrase);

export const command: Parser = (words) => {
  const found = commandOf(words.join(" "));
  return found ? [whole(words, "command", "", { type: "command", command: found })] : [];
};
