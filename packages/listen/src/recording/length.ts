import { bytesAt } from "./source.js";

/** A WAV header that was written to a pipe holds a size of at least this in place of the true one. */
const UNKNOWN_SIZE = 0x7fff0000;
/** Some writers count the header, or a byte of padding, wrongly. */
const SPARE_BYTES = 64;

async function isWavCutShort(file: Blob): Promise<boolean> {
  const size = (await bytesAt(file, 0, 8)).readUInt32LE(4);
  return size < UNKNOWN_SIZE && size > file.size + SPARE_BYTES;
}

/** An Ogg page's header ends with a count, which that many lengths follow. RFC 3533, section 6. */
const PAGE = { header: 27, longest: 65_307 };

async function isOggCutShort(file: Blob): Promise<boolean> {
  const tail = await bytesAt(file, Math.max(0, file.size - PAGE.longest), PAGE.longest);
  const page = tail.subarray(Math.max(0, tail.lastIndexOf("OggS\0")));
  const count = page[PAGE.header - 1] ?? 0;
  const body = page.subarray(PAGE.header, PAGE.header + count).reduce((sum: number, length: number) => sum + length, 0);
  return page.length < PAGE.header + count + body;
}

const isOgg = (format: string): boolean => format === "oga" || format === "opus";

/** Whether a file stops before its own framing says that it should, in the formats whose decoders take that in silence. */
export const isCutShort = async (file: Blob, format: string): Promise<boolean> =>
  format === "wav" ? isWavCutShort(file) : isOgg(format) && isOggCutShort(file);

/** The seconds that a file says it holds, where it says so and the figure is no estimate. */
export async function statedDuration(file: Blob, format: string): Promise<number | undefined> {
  const isCounted =
    format === "mp3"
      ? /Xing|Info|VBRI/.test((await bytesAt(file, 0, 65_536)).toString("latin1"))
      : isOgg(format) || ["wav", "m4a", "flac", "webm"].includes(format);
  if (!isCounted) return undefined;
  const options = { duration: isOgg(format), skipCovers: true, skipPostHeaders: true };
  const { parseBlob } = await import("music-metadata");
  const read = await parseBlob(file, options).catch((): undefined => undefined);
  // A film may go on after its sound has ended.
  return read?.format.hasVideo ? undefined : read?.format.duration;
}
