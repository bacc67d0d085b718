import { bytesAt } from "./source.js";

/** The boxes on the way from an MP4's index (`moov`) to its tables of offsets. ISO/IEC 14496-12, 8.7.5. */
const PARENTS = ["moov", "trak", "mdia", "minf", "stbl"];
/** Bytes of a table before its first entry: size, type, version and count. */
const TABLE_HEADER = 16;

function shiftOffsets(boxes: Buffer, shift: number): void {
  for (let at = 0; at + 8 <= boxes.length; ) {
    const box = boxes.subarray(at, at + Math.max(8, boxes.readUInt32BE(at)));
    const type = box.toString("latin1", 4, 8);
    if (PARENTS.includes(type)) shiftOffsets(box.subarray(8), shift);
    for (let i = TABLE_HEADER; type === "stco" && i < box.length; i += 4)
      box.writeUInt32BE(box.readUInt32BE(i) + shift, i);
    for (let i = TABLE_HEADER; type === "co64" && i < box.length; i += 8)
      box.writeBigUInt64BE(box.readBigUInt64BE(i) + BigInt(shift), i);
    at += box.length;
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
 * last, and the decoder would hold all that came before it, and then decode that at once.
 */
export async function withIndexFirst(file: Blob): Promise<Blob | undefined> {
  const boxes = (await boxesOf(file)).filter(({ type }: Box): boolean => type === "moov" || type === "mdat");
  const [index, sound] = ["moov", "mdat"].map((name) => boxes.find(({ type }: Box): boolean => type === name));
  if (!index || !sound || boxes.some(({ end }: Box): boolean => end > file.size)) return undefined;
  if (index.start < sound.start) return file;
  const moved = await bytesAt(file, index.start, index.end - index.start);
  shiftOffsets(moved, moved.length);
  return new Blob([file.slice(0, sound.start), moved as Uint8Array<ArrayBuffer>, file.slice(sound.start, index.start)]);
}
