import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { appendFile, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { withPath } from "@medpunct/files";
import type { BatchOptions, OpenedInput } from "./options.js";

export const LEDGER_FILE = ".medpunct-batch.jsonl";
const VERSION = 1;

/** Where an output came from. All four are SHA-256 sums, so the ledger holds no text. */
export interface Origin {
  /** The input's real path, its content, and the model with the options. */
  input: string;
  content: string;
  settings: string;
  /** The output as it was written. */
  result: string;
}

export interface Ledger {
  find(output: string): Origin | undefined;
  record(output: string, origin: Origin): Promise<void>;
}

export async function sumOf(
  pieces: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

export const sumOfFile = (path: string): Promise<string> => sumOf(createReadStream(path));

/** The sum of all that decides a report besides its input's content. */
export function settingsOf(model: unknown, batch: BatchOptions, opened: OpenedInput): Promise<string> {
  const {
    force: _,
    reviewPage: __,
    signal: ___,
    template,
    corrections,
    edits,
    ...options
  } = { ...batch, ...opened.options };
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined && typeof value !== "function");
  return sumOf([
    JSON.stringify([model, chosen.sort(), [...(corrections ?? [])], [...(edits ?? [])]]),
    template ?? "",
    opened.identity ?? "",
  ]);
}

/** An output folder's record of what made each file. It is only ever added to, so a crash can spoil one line at most. */
export async function openLedger(folder: string): Promise<Ledger> {
  const path = join(folder, LEDGER_FILE);
  const origins = new Map<string, Origin>();
  for (const line of (await readFile(path, "utf8").catch((): string => "")).split("\n")) {
    try {
      const { version, output, ...origin } = JSON.parse(line);
      if (version === VERSION) origins.set(output, origin);
    } catch {
      // Its output is then compared with a fresh one, like any that the ledger lacks.
    }
  }
  return {
    find: (output: string): Origin | undefined => origins.get(relative(folder, output)),
    record: (output, origin) =>
      withPath(path, () =>
        appendFile(path, `\n${JSON.stringify({ version: VERSION, output: relative(folder, output), ...origin })}`, {
          mode: 0o600,
        }),
      ),
  };
}
