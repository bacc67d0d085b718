import { listFiles, readTextChunks, withPath } from "@medpunct/pipeline/node";
import { decodeStream } from "@medpunct/transcripts";
import { say } from "./terminal.js";

/** Calls `use` on the text of each file under `paths`. No path, or `-`, is standard input. */
export async function forEachInput(
  paths: readonly string[],
  use: (chunks: AsyncIterable<string>, name?: string) => Promise<void>,
): Promise<void> {
  const files: string[] = [];
  for (const path of paths.length > 0 ? paths : ["-"])
    for (const file of path === "-" ? [path] : await listFiles(path)) files.push(file);
  for (const file of files) {
    if (file !== "-") await withPath(file, () => use(readTextChunks(file), file));
    else {
      if (process.stdin.isTTY) say("Reading from the keyboard. End with Ctrl-D (Ctrl-Z on Windows), or see --help.");
      await use(decodeStream(process.stdin));
    }
  }
}
