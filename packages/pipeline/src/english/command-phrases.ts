import type { Break, Mark } from "@medpunct/tagger";

/** What a spoken command does. */
export interface Command {
  /** Written after the previous word. */
  close?: string;
  /** Written before the next word. */
  open?: string;
  mark?: Mark;
  break?: Break;
  /** Starts the next item of a numbered list. */
  nextNumber?: boolean;
}

const brackets = (names: readonly string[], open: string, close: string): [string, Command][] =>
  names.flatMap((name: string): [string, Command][] => [
    [`open ${name}`, { open }],
    [`close ${name}`, { close }],
  ]);

/** Every spoken command, by its words. */
export const COMMAND_PHRASES: ReadonlyMap<string, Command> = new Map<string, Command>([
  ["period", { close: ".", mark: "PERIOD" }],
  ["full stop", { close: ".", mark: "PERIOD" }],
  ["comma", { close: ",", mark: "COMMA" }],
  ["colon", { close: ":", mark: "COLON" }],
  ["semicolon", { close: ";", mark: "PERIOD" }],
  ["question mark", { close: "?", mark: "PERIOD" }],
  ["new line", { break: "LINE" }],
  ["new paragraph", { break: "PARAGRAPH" }],
  ["next number", { break: "LINE", nextNumber: true }],
  ...brackets(["parenthesis", "parentheses", "paren"], "(", ")"),
  ...brackets(["quote", "quotes"], '"', '"'),
]);
