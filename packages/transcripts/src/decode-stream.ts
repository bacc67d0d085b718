import { createByteReader, type Detect, join } from "./decoder.js";
import { checkSize } from "./json-values.js";
import type { ReadOptions } from "./options.js";

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** Makes a function that says whether the bytes so far could be UTF-8 text. UTF-16's zeros are valid in it, and no text. */
function createUtf8Check(): (bytes: Uint8Array, atEnd: boolean) => boolean {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return (bytes, atEnd) => {
    try {
      return !decoder.decode(bytes, { stream: !atEnd }).includes("\0");
    } catch {
      return false;
    }
  };
}

/** The text of a plain or Word file, as its bytes come. The detector and the Word reader load only when needed. */
export async function* decodeStream(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding?: string,
  onNotice?: ReadOptions["onNotice"],
): AsyncGenerator<string> {
  let detect: Detect | undefined;
  const isUtf8 = createUtf8Check();
  const readBytes = createByteReader((sample: Uint8Array) => (detect ? detect(sample) : "utf-8"), encoding);

  async function read(chunk: Uint8Array, atEnd: boolean): Promise<string> {
    if (!detect && !encoding && !isUtf8(chunk, atEnd)) detect = (await import("./decode.js")).detectEncoding;
    return readBytes(chunk, atEnd);
  }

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
    yield read(chunk, false);
  }
  yield zipped ? (await import("./documents/word.js")).wordText(join(zipped), onNotice) : read(new Uint8Array(0), true);
}
