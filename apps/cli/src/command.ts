import { parseArgs } from "node:util";
import { MedpunctError } from "@medpunct/tagger";

/** A flag. One with neither `value` nor `choices` is a switch. */
export interface Flag {
  help: string;
  /** What its value is called in the help. `N` is a number. */
  value?: string;
  choices?: readonly string[];
  multiple?: boolean;
}

type ValueOf<F> = F extends { choices: readonly (infer Choice)[] }
  ? Choice
  : F extends { multiple: true }
    ? string[]
    : F extends { value: "N" }
      ? number
      : F extends { value: string }
        ? string
        : boolean;

export type Flags = Readonly<Record<string, Flag>>;
export type Values<F extends Flags> = { [Name in keyof F]?: ValueOf<F[Name]> };

export interface Definition<F extends Flags> {
  usage: string;
  about: string;
  flags: F;
  examples: readonly string[];
  run(paths: string[], values: Values<F>): Promise<void>;
}

export type Command = (args: string[]) => Promise<void>;

export const usageError = (message: string): MedpunctError => new MedpunctError("BAD_OPTION", message);

export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw usageError(`Give ${what}. See --help.`);
  return value;
}

function helpOf({ usage, about, flags, examples }: Omit<Definition<Flags>, "run">): string {
  const rows = Object.entries(flags).map(([name, { help, value, choices }]): string => {
    const long = choices && choices.length > 5;
    const head = `  --${name} ${long ? "NAME" : (choices?.join("|") ?? value ?? "")}`;
    return `${head.length > 25 ? `${head}\n${"".padEnd(26)}` : head.padEnd(26)}${help}${long ? `\n${"".padEnd(26)}${choices.join(", ")}` : ""}`;
  });
  return `Usage: ${usage}\n\n${about}\n\nOptions:\n${rows.join("\n")}\n\nExamples:\n  ${examples.join("\n  ")}\n`;
}

function readValue(name: string, { value: kind, choices }: Flag, value: string | undefined): unknown {
  if (!kind && !choices) {
    if (value !== undefined) throw usageError(`--${name} takes no value.`);
    return true;
  }
  if (!value || value.startsWith("--")) throw usageError(`--${name} needs a value. See --help.`);
  if (choices && !choices.includes(value)) throw usageError(`--${name} must be one of ${choices.join(", ")}.`);
  if (kind === "N" && !(Number.isFinite(Number(value)) && Number(value) >= 0))
    throw usageError(`--${name} must be a number of at least 0.`);
  return kind === "N" ? Number(value) : value;
}

export function defineCommand<const F extends Flags>(definition: Definition<F>): Command {
  const { flags } = definition;
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, choices }]) => [
      name,
      { type: value || choices ? "string" : "boolean" } as const,
    ]),
  );
  return async (args: string[]): Promise<void> => {
    const { tokens, positionals, values: given } = parseArgs({ args, options, strict: false, tokens: true });
    if (given.help || given.h) return void process.stdout.write(helpOf(definition));
    const values: Record<string, unknown> = {};
    for (const token of tokens) {
      if (token.kind !== "option") continue;
      if (!Object.hasOwn(flags, token.name)) throw usageError(`There is no option ${token.rawName}. See --help.`);
      const value = readValue(token.name, flags[token.name], token.value);
      values[token.name] = flags[token.name].multiple ? [...((values[token.name] as unknown[]) ?? []), value] : value;
    }
    await definition.run(positionals, values as Values<F>);
  };
}
