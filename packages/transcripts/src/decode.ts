import { chardet } from "jschardet";
import { countAscii, createByteReader, type Detect } from "./decoder.js";

/** Turns a file's bytes into text as they arrive. */
export interface Decoder {
  push(bytes: Uint8Array): string;
  flush(): string;
}

/** The encodings that are detected, by jschardet's names and by `TextDecoder`'s. */
const LABELS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
  cp932: "shift_jis",
};

export const detectEncoding: Detect = (bytes) => {
  // jschardet reads only the start of what it is given, and the first µ may lie far into a file.
  const first = countAscii(bytes);
  const sample = bytes.subarray(first - (first % 1024));
  const { encoding } = chardet.detect(sample, { includeEncodings: Object.keys(LABELS), compatNames: false });
  return encoding === "utf-16" && sample[0] === 0xfe ? "utf-16be" : (LABELS[encoding ?? ""] ?? null);
};

/** Reads UTF-8, UTF-16, Windows-1252 and Shift_JIS, or the named encoding. It drops a byte-order mark and refuses binary data. */
export function createDecoder(encoding?: string): Decoder {
  const read = createByteReader(detectEncoding, encoding);
  return {
    push: (bytes: Uint8Array): string => read(bytes, false),
    flush: (): string => read(new Uint8Array(0), true),
  };
}

/** Decodes a whole file. See `createDecoder`. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return createByteReader(detectEncoding, typeof encoding === "string" ? encoding : undefined)(bytes, true);
}
