import { holed } from "./damage.js";
import { createReader, type Reader } from "./source.js";
import { TAG_HEADER, tagSize } from "./tags.js";

/** Layer III's kilobits a second, by their index in a frame's header. ISO/IEC 11172-3 and 13818-3, 2.4.2.3. */
const BIT_RATES = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0],
};
const SAMPLE_RATES = [44_100, 48_000, 32_000, 0];
/** The share of those rates that each version has: MPEG-2.5, none, MPEG-2 and MPEG-1. */
const SHARES = [0.25, 0, 0.5, 1];
const LONGEST_FRAME = 1441;

/** The bytes of the frame that starts at `at`, or 0. */
function frameSize(bytes: Buffer, at: number): number {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return 0;
  const [share, settings] = [SHARES[(bytes[at + 1] >> 3) & 3], bytes[at + 2]];
  const bitRate = 1000 * BIT_RATES[share === 1 ? "mpeg1" : "later"][settings >> 4];
  const sampleRate = share * SAMPLE_RATES[(settings >> 2) & 3];
  if (!bitRate || !sampleRate) return 0;
  return Math.floor(((share === 1 ? 144 : 72) * bitRate) / sampleRate) + ((settings >> 1) & 1);
}

/** Frames in a row that are no accident of a picture's bytes. */
const RUN = 4;
/** Bytes that are searched at once. */
const STRETCH = 16_384;

function startsRun(bytes: Buffer, start: number): boolean {
  for (let [at, count] = [start, 0]; count < RUN; count++) {
    const size = frameSize(bytes, at);
    if (size === 0) return false;
    at += size;
  }
  return true;
}

/** Where sound next starts, if it does. */
async function findRun(read: Reader, from: number): Promise<number | undefined> {
  for (let at = from; ; at += STRETCH) {
    const bytes = await read(at, STRETCH + RUN * LONGEST_FRAME);
    if (bytes.length === 0) return undefined;
    for (let i = 0; i < Math.min(STRETCH, bytes.length); i++) if (startsRun(bytes, i)) return at + i;
  }
}

/** Throws if a frame's worth of bytes between two frames is neither sound nor a tag. The decoder skips it in silence. */
export async function checkMp3(file: Blob): Promise<void> {
  const read = createReader(file);
  let lastSize: number | undefined;
  for (let at: number | undefined = 0; at !== undefined && at < file.size; ) {
    const header = await read(at, TAG_HEADER);
    const [frame, tag] = [frameSize(header, 0), tagSize(header)];
    if (frame > 0) lastSize = frame;
    // Some writers leave padding after a tag that its size does not count.
    else if (tag > 0) lastSize = undefined;
    const next: number | undefined = frame + tag > 0 ? at + frame + tag : await findRun(read, at);
    const gap = (next ?? at) - at - frame - tag;
    // Frames differ by a byte of padding. A shorter gap is where a file was cut and another joined to it.
    if (lastSize !== undefined && gap >= lastSize - 1) throw holed();
    at = next;
  }
}
