import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";

/** A path, or the bytes of a file. */
export type Source = string | Uint8Array | Blob;

/** Bytes that are decoded at once. At the lowest bit rates they hold half a minute of sound. */
const PIECE = 16_384;
/** Bytes that are read at once. */
const BLOCK = 16 * PIECE;

/** A source as something that can be read from any place without holding all of it. */
export async function blobOf(source: Source): Promise<Blob> {
  if (source instanceof Blob) return source;
  if (typeof source !== "string") return new Blob([source as Uint8Array<ArrayBuffer>]);
  // Unlike `openAsBlob`, this says why a path cannot be read.
  await stat(source);
  return openAsBlob(source);
}

export const bytesAt = async (file: Blob, start: number, length: number): Promise<Buffer> =>
  Buffer.from(await file.slice(start, start + length).arrayBuffer());

/** `bytesAt` for many short reads in rising order. */
export function createReader(file: Blob): (start: number, length: number) => Promise<Buffer> {
  let [from, block]: [number, Buffer] = [0, Buffer.alloc(0)];
  return async (start: number, length: number): Promise<Buffer> => {
    if (start + length > from + block.length) [from, block] = [start, await bytesAt(file, start, BLOCK)];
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
