import { bytesAt } from "./source.js";

/** A header that was written to a pipe holds a size of at least this in place of the true one. */
const UNKNOWN_SIZE = 0x7fff0000;
/** Some writers count the header, or a byte of padding, wrongly. */
const SPARE_BYTES = 64;

const isShortOf = (file: Blob, size: number): boolean => size < UNKNOWN_SIZE && size > file.size + SPARE_BYTES;

/** An ASF object starts with its id and its size. A WMA file's first is its header, and its second the sound. */
const ASF = { id: 16, header: 24 };

async function isWmaCutShort(file: Blob): Promise<boolean> {
  let end = 0;
  for (let count = 0; count < 2; count++) {
    const header = await bytesAt(file, end, ASF.header);
    if (header.length < ASF.header) return true;
    end += Number(header.readBigUInt64LE(ASF.id));
  }
  return isShortOf(file, end);
}

export const isOgg = (format: string): boolean => format === "oga" || format === "opus";

/** Whether a file stops before its own framing says that it should, in the formats whose decoders take that in silence. */
export async function isCutShort(file: Blob, format: string): Promise<boolean> {
  if (format === "wav") return isShortOf(file, (await bytesAt(file, 0, 8)).readUInt32LE(4));
  if (format === "aiff") return isShortOf(file, (await bytesAt(file, 0, 8)).readUInt32BE(4));
  return format === "wma" && isWmaCutShort(file);
}

export interface Stated {
  /** Its seconds, where it gives them and the figure is no estimate. */
  duration?: number;
  /** Its tracks of sound, where it lists them. */
  tracks?: number;
}

/** What a file says that it holds. */
export async function statedBy(file: Blob, format: string): Promise<Stated> {
  const isCounted =
    format === "mp3"
      ? /Xing|Info|VBRI/.test((await bytesAt(file, 0, 65_536)).toString("latin1"))
      : isOgg(format) || ["wav", "m4a", "flac", "webm"].includes(format);
  if (!isCounted) return {};
  const options = { duration: isOgg(format), skipCovers: true, skipPostHeaders: true };
  const { parseBlob } = await import("music-metadata");
  const read = await parseBlob(file, options).catch((): undefined => undefined);
  if (!read) return {};
  const { hasVideo, duration, trackInfo } = read.format;
  const tracks = trackInfo.filter(({ audio }): boolean => Boolean(audio?.samplingFrequency)).length;
  // A film may go on after its sound has ended.
  return { duration: hasVideo ? undefined : duration, tracks };
}
