import { decodeText } from "./decode.js";
import type { ReadOptions } from "./options.js";
import { parseTranscript } from "./parse.js";
import { createCodeRemover } from "./terminal.js";
import type { Transcript } from "./transcript.js";

/** Reads a whole transcript of any known format. A Word file must go through `decodeStream` first. */
export function readTranscript(content: string | Uint8Array, options: ReadOptions = {}): Transcript {
  const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decodeText(content);
  return parseTranscript(createCodeRemover()(text, true), options);
}
