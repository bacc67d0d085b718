import { cutShort, holed } from "./damage.js";
import { createReader } from "./source.js";

/** Matroska's elements, down to the blocks of sound. RFC 9559, section 5.1. */
const [SEGMENT, CLUSTER] = ["18538067", "1f43b675"];
const FILE_HEADER = "1a45dfa3";
const IN_SEGMENT = ["114d9b74", "1549a966", "1654ae6b", "1c53bb6b", "1043a770", "1254c367", "1941a469"];
const IN_CLUSTER = ["e7", "5854", "a7", "ab", "a3", "a0", "af"];
const ANYWHERE = ["ec", "bf"];
const KNOWN = new Set([FILE_HEADER, SEGMENT, CLUSTER, ...IN_SEGMENT, ...IN_CLUSTER, ...ANYWHERE]);

const LONGEST_HEADER = 12;

/** The bytes of an id or a size, which the first one tells by its leading zeros. RFC 8794, section 4. */
const widthOf = (first: number): number => Math.clz32(first) - 23;

/** A size, or undefined where a live recorder has left it open with all ones. */
function sizeOf(bytes: Buffer): number | undefined {
  const mask = 0xff >> bytes.length;
  const [first, rest] = [bytes[0] & mask, bytes.subarray(1)];
  if (first === mask && rest.every((byte: number): boolean => byte === 0xff)) return undefined;
  return rest.reduce((size: number, byte: number): number => 256 * size + byte, first);
}

/** Throws unless each element leads to the next. The decoder stops at a break in silence, and browsers state no length. */
export async function checkWebm(file: Blob): Promise<void> {
  const read = createReader(file);
  let [at, end] = [0, file.size];
  while (at < end) {
    const header = await read(at, LONGEST_HEADER);
    const idWidth = widthOf(header[0]);
    if (idWidth >= header.length) throw cutShort();
    const [id, sizeWidth] = [header.toString("hex", 0, idWidth), widthOf(header[idWidth])];
    if (!KNOWN.has(id) || sizeWidth > 8) throw holed();
    const size = sizeOf(header.subarray(idWidth, idWidth + sizeWidth));
    at += idWidth + sizeWidth;
    if (at + (size ?? 0) > file.size) throw cutShort();
    if (id === SEGMENT && size) end = at + size;
    if (id !== SEGMENT && id !== CLUSTER) at += size ?? 0;
  }
}
