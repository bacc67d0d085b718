import { cutShort, holed } from "./damage.js";
import { createReader } from "./source.js";
import { TAG_HEADER, tagSize } from "./tags.js";

const FRAME_HEADER = 7;

/** A frame's length, and the bits for its profile, rate and channels. ISO/IEC 14496-3, 1.A.2.2. */
function frameOf(header: Buffer): { length: number; settings: number } {
  if (header.length < FRAME_HEADER) throw cutShort();
  const length = (header.readUIntBE(3, 3) >> 5) & 0x1fff;
  if ((header.readUInt16BE(0) & 0xfff6) !== 0xfff0 || length < FRAME_HEADER) throw holed();
  return { length, settings: header.readUInt16BE(2) & 0xfdc0 };
}

/** A raw AAC stream, cut where its settings change, since the decoder keeps the first. Throws if its frames break off. */
export async function adtsParts(file: Blob): Promise<Blob[]> {
  const read = createReader(file);
  const starts: number[] = [];
  let [at, last] = [0, -1];
  while (at < file.size) {
    const header = await read(at, TAG_HEADER);
    const tag = tagSize(header);
    // An APE tag's footer looks like its header, and may stand alone at the end.
    if (header.toString("latin1").startsWith("APETAGEX") && at + tag > file.size) break;
    if (tag > 0) at += tag;
    else {
      const { length, settings } = frameOf(header);
      if (settings !== last) starts.push(at);
      [at, last] = [at + length, settings];
    }
  }
  if (at > file.size) throw cutShort();
  return starts.map((start: number, i: number): Blob => file.slice(start, starts[i + 1] ?? at));
}
