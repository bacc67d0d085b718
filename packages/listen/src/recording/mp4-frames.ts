import { TABLE_HEADER, type Tables, tracksIn } from "./boxes.js";
import { holed } from "./damage.js";
import { createReader } from "./source.js";

/** AAC and ALAC. Unlike plain samples, they never hold silence as one byte over and over. */
const CODECS = ["mp4a", "alac"];
/** Bytes at a frame's start that hold its settings, and so are never all alike. Its end may be padding. */
const OPENING = 16;
/** Bytes in an entry of `stsc`: the first chunk of a run, the frames in each, and their codec. */
const RUN = 12;

const countOf = (table: Buffer): number => table.readUInt32BE(TABLE_HEADER - 4);

/** Where each frame of a track lies, if it lists them one by one. ISO/IEC 14496-12, 8.7.3 to 8.7.5. */
function* framesOf(tables: Tables): Generator<[start: number, size: number]> {
  const [sizes, runs, chunks] = [tables.get("stsz"), tables.get("stsc"), tables.get("stco")];
  // In `stsz`, one size for all frames stands where the others have their count.
  if (!sizes || !runs || !chunks || countOf(sizes) !== 0) return;
  let [sizeAt, runAt] = [TABLE_HEADER + 4, TABLE_HEADER];
  for (let chunk = 1; chunk <= countOf(chunks); chunk++) {
    if (runAt + 2 * RUN <= runs.length && runs.readUInt32BE(runAt + RUN) === chunk) runAt += RUN;
    let start = chunks.readUInt32BE(TABLE_HEADER + 4 * (chunk - 1));
    for (let left = runs.readUInt32BE(runAt + 4); left > 0 && sizeAt < sizes.length; left--, sizeAt += 4) {
      const size = sizes.readUInt32BE(sizeAt);
      yield [start, size];
      start += size;
    }
  }
}

const isBlank = (opening: Buffer): boolean => opening.every((byte: number): boolean => byte === opening[0]);

/** Throws if a frame starts blank, as a lost sector or an unfinished copy leaves it. The decoder skips it in silence. */
export async function checkMp4Frames(file: Blob, index: Buffer): Promise<void> {
  const track = [...tracksIn(index)].find((tables: Tables): boolean =>
    CODECS.includes(tables.get("stsd")?.toString("latin1", TABLE_HEADER + 4, TABLE_HEADER + 8) ?? ""),
  );
  const read = createReader(file);
  let reached = 0;
  for (const [start, size] of track ? framesOf(track) : []) {
    // The decoder, too, reads only forwards.
    if (start < reached || size < OPENING) continue;
    if (isBlank(await read(start, OPENING))) throw holed();
    reached = start + size;
  }
}
