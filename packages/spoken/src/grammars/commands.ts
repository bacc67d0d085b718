import type { Break, Mark } from "@medpunct/tagger";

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

const COMMA: Command = { close: ",", mark: "COMMA" };
const COLON: Command = { close: ":", mark: "COLON" };

/** Every spoken command, by its words. */
export const COMMAND_PHRASES: ReadonlyMap<string, Command> = new Map<string, Command>([
  ...said("period, full stop", { close: ".", mark: "PERIOD" }),
  ["comma", COMMA],
  ["colon", COLON],
  ...said("semicolon, semi colon, semi-colon", { close: ";", mark: "PERIOD" }),
  ...said("question mark", { close: "?", mark: "PERIOD" }),
  ...said("exclamation mark, exclamation point", { close: "!", mark: "PERIOD" }),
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

export const commandOf = (phrase: string): Command | undefined => COMMAND_PHRASES.get(phrase) ?? MISHEARD.get(phrase);
