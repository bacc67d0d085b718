import { createRequire } from "node:module";
import { fileError } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import type { Command } from "./command.js";
import { say } from "./terminal.js";

/** Each is loaded only when it is run, which keeps start-up short. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  adapt: () => import("./commands/adapt.js"),
  agreement: () => import("./commands/agreement.js"),
  combine: () => import("./commands/combine.js"),
  evaluate: () => import("./commands/evaluate.js"),
  export: () => import("./commands/export.js"),
  import: () => import("./commands/import.js"),
  info: () => import("./commands/info.js"),
  normalize: () => import("./commands/normalize.js"),
  reduce: () => import("./commands/reduce.js"),
  serve: () => import("./commands/serve.js"),
  "setup-tensorflow": () => import("./commands/setup-tensorflow.js"),
  style: () => import("./commands/style.js"),
  train: () => import("./commands/train.js"),
};

export const isNamedCommand = ([first]: string[]): boolean => Object.hasOwn(COMMANDS, first);

/** The reducer and the CRF depend on nothing, so their errors are known by code and not by class. */
const KNOWN_CODES = /^(?:BAD_[A-Z]+|NEWER_FORMAT)$/;

function fail(cause: NodeJS.ErrnoException, path: string = cause.path ?? "A file"): void {
  const error: NodeJS.ErrnoException = fileError(cause, path) ?? cause;
  if (error.code === "EPIPE") process.exit(0);
  const isKnown = error instanceof MedpunctError || KNOWN_CODES.test(error.code ?? "");
  // Another library's message might quote the text.
  say(
    isKnown
      ? error.message
      : `Unexpected ${error.code ?? error.name}. Set MEDPUNCT_DEBUG=1 for details, which may quote your text.`,
  );
  if (process.env.MEDPUNCT_DEBUG) console.error(cause);
  process.exitCode = error.code === "BAD_OPTION" ? 2 : 1;
}

/** Runs the `medpunct` command, and sets the exit code: 1 for a failure, 2 for wrong usage. */
export async function main(args: string[]): Promise<void> {
  process.stdout.on("error", (error: Error): void => {
    fail(error, "Standard output");
    process.exit();
  });
  process.stderr.on("error", (): void => {});
  try {
    if (args[0] === "--version") return console.log(createRequire(import.meta.url)("../package.json").version);
    const isNamed = isNamedCommand(args);
    const { command } = await (isNamed ? COMMANDS[args[0]]() : import("./commands/punctuate.js"));
    await command(args.slice(isNamed ? 1 : 0));
  } catch (error) {
    fail(error as Error);
  }
}
