import { TABLE_HEADER, tracksIn } from "./boxes.js";
import { checkMp4Frames } from "./mp4-frames.js";
import { bytesAt } from "./source.js";

function shiftOffsets(index: Buffer, shift: number): void {
  for (const tables of tracksIn(index)) {
    const [short, long] = [tables.get("stco"), tables.get("co64")];
    for (let i = TABLE_HEADER; short && i < short.length; i += 4) short.writeUInt32BE(short.readUInt32BE(i) + shift, i);
    for (let i = TABLE_HEADER; long && i < long.length; i += 8)
      long.writeBigUInt64BE(long.readBigUInt64BE(i) + BigInt(shift), i);
  }
}

interface Box {
  type: string;
  start: number;
  end: number;
}

async function boxesOf(file: Blob): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = 0; at + 16 <= file.size; ) {
    const header = await bytesAt(file, at, 16);
    const type = header.toString("latin1", 4, 8);
    const size = header.readUInt32BE(0) === 1 ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE(0);
    if (size !== 0 && size < 8) break;
    boxes.push({ type, start: at, end: size === 0 ? file.size : at + size });
    at = boxes[boxes.length - 1].end;
  }
  return boxes;
}

/**
 * An MP4 with its index before its sound, or undefined if either is missing or cut short. Phones write the index
 * last, and the decoder would hold all that came before it, and then decode that at once. Throws if it has a hole.
 */
export async function withIndexFirst(file: Blob): Promise<Blob | undefined> {
  const boxes = (await boxesOf(file)).filter(({ type }: Box): boolean => type === "moov" || type === "mdat");
  const [index, sound] = ["moov", "mdat"].map((name) => boxes.find(({ type }: Box): boolean => type === name));
  if (!index || !sound || boxes.some(({ end }: Box): boolean => end > file.size)) return undefined;
  const moved = await bytesAt(file, index.start, index.end - index.start);
  await checkMp4Frames(file, moved);
  if (index.start < sound.start) return file;
  shiftOffsets(moved, moved.length);
  return new Blob([file.slice(0, sound.start), moved as Uint8Array<ArrayBuffer>, file.slice(sound.start, index.start)]);
}
