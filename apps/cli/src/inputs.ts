import { createReadStream } from "node:fs";
import { listFiles, withPath } from "@medpunct/pipeline/node";
import type { CorpusOptions } from "@medpunct/train";
import { decodeStream } from "@medpunct/transcripts/streams";
import { say } from "./terminal.js";

export const ENCODING_FLAG = {
  encoding: { value: "NAME", help: "the input's encoding, such as windows-1252 (default: detected)" },
} as const;

/** A file of a corpus that cannot be read is named, and the rest go on. */
export const corpusOptions = ({ encoding }: { encoding?: string }): CorpusOptions => ({
  encoding,
  onSkip: ({ message }): void => say(`Skipped ${message}`),
});

/** Says what a document showed and its text lacks. */
export const noticesOf =
  (file?: string) =>
  (notice: string): void =>
    say(file ? `${file}: ${notice}` : notice);

/** Calls `use` on the bytes of each file under `paths`. No path, or `-`, is standard input. */
export async function forEachStream(
  paths: readonly string[],
  use: (bytes: AsyncIterable<Uint8Array>, name?: string) => Promise<void>,
): Promise<void> {
  const files: string[] = [];
  for (const path of paths.length > 0 ? paths : ["-"])
    for (const file of path === "-" ? [path] : await listFiles(path)) files.push(file);
  for (const file of files) {
    if (file !== "-") await withPath(file, () => use(createReadStream(file), file));
    else {
      if (process.stdin.isTTY) say("Reading from the keyboard. End with Ctrl-D (Ctrl-Z on Windows), or see --help.");
      await use(process.stdin);
    }
  }
}

/** The same for the text of each. */
export const forEachInput = (
  paths: readonly string[],
  use: (chunks: AsyncIterable<string>, name?: string) => Promise<void>,
  encoding?: string,
): Promise<void> => forEachStream(paths, (bytes, name) => use(decodeStream(bytes, encoding, noticesOf(name)), name));
