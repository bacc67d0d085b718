import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { MedpunctError } from "@medpunct/tagger";

/** A path, a `file:` URL, or the bytes of a file. */
export type Source = string | URL | Uint8Array | Blob;

/** Bytes that are decoded at once. At the lowest bit rates they hold half a minute of sound. */
const PIECE = 16_384;
/** Bytes that are read at once. */
const BLOCK = 16 * PIECE;

/** A source as something that can be read from any place without holding all of it. */
export async function blobOf(source: Source): Promise<Blob> {
  if (source instanceof Blob) return source;
  if (ArrayBuffer.isView(source) || (source as unknown) instanceof ArrayBuffer)
    return new Blob([source as Uint8Array<ArrayBuffer>]);
  if (typeof source !== "string" && (source as URL | undefined)?.protocol !== "file:")
    throw new MedpunctError("BAD_INPUT", "Give a recording as a path, a file's URL, its bytes or a Blob.");
  // Unlike `openAsBlob`, this says why a path cannot be read.
  await stat(source);
  return openAsBlob(source);
}

export const bytesAt = async (file: Blob, start: number, length: number): Promise<Buffer> =>
  Buffer.from(await file.slice(start, start + length).arrayBuffer());

export type Reader = (start: number, length: number) => Promise<Buffer>;

/** `bytesAt` for many short reads in rising order. */
export function createReader(file: Blob): Reader {
  let [from, block]: [number, Buffer] = [0, Buffer.alloc(0)];
  return async (start: number, length: number): Promise<Buffer> => {
    if (Math.min(start + length, file.size) > from + block.length)
      [from, block] = [start, await bytesAt(file, start, BLOCK)];
    return block.subarray(start - from, start - from + length);
  };
}

/** The bytes in pieces, with a turn for other work before each. */
export async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += BLOCK) {
    const block = await bytesAt(file, start, BLOCK);
    for (let at = 0; at < block.length; at += PIECE) {
      await new Promise(setImmediate);
      yield new Uint8Array(block.subarray(at, at + PIECE));
    }
  }
}
