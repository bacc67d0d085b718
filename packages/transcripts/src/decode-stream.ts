import { countAscii, createByteReader, type Detect, join } from "./decoder.js";
import { checkSize } from "./json-values.js";
import type { ReadOptions } from "./options.js";

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** The text of a plain or Word file, as its bytes come. The detector and the Word reader load only when needed. */
export async function* decodeStream(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding?: string,
  onNotice?: ReadOptions["onNotice"],
): AsyncGenerator<string> {
  let detect: Detect | undefined;
  const read = createByteReader((sample: Uint8Array) => detect?.(sample) ?? null, encoding);
  let zipped: Uint8Array[] | undefined;
  let size = 0;
  for await (const chunk of bytes) {
    if (size === 0 && isZip(chunk)) zipped = [];
    size += chunk.length;
    if (zipped) {
      checkSize(size);
      zipped.push(chunk);
      continue;
    }
    if (!detect && !encoding && countAscii(chunk) < chunk.length) detect = (await import("./decode.js")).detectEncoding;
    yield read(chunk, false);
  }
  yield zipped ? (await import("./documents/word.js")).wordText(join(zipped), onNotice) : read(new Uint8Array(0), true);
}
