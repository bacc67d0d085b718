import { cutShort, holed } from "./damage.js";
import { createReader } from "./source.js";

/** Where a page's fields lie. Its header ends with a count, which that many lengths follow. RFC 3533, section 6. */
const PAGE = { flags: 5, position: 6, stream: 14, number: 18, checksum: 22, header: 27, longest: 65_307 };
const [FIRST_PAGE, LAST_PAGE] = [2, 4];

/** Ogg's CRC takes each byte's high bit first, so zlib's will not do. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte: number): number => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

function isIntact(page: Buffer): boolean {
  let crc = 0;
  for (let i = 0; i < page.length; i++) {
    const byte = i >= PAGE.checksum && i < PAGE.checksum + 4 ? 0 : page[i];
    crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ byte];
  }
  return crc === page.readInt32LE(PAGE.checksum);
}

/** The page that some bytes start with. */
function pageIn(bytes: Buffer): Buffer {
  const header = PAGE.header + (bytes[PAGE.header - 1] ?? 0);
  const size = bytes.subarray(PAGE.header, header).reduce((sum: number, length: number) => sum + length, header);
  if (size > bytes.length) throw cutShort();
  return bytes.subarray(0, size);
}

/** Throws if a page is cut, altered or missing. The decoders drop such a page in silence, with up to a second of sound. */
export async function checkOgg(file: Blob): Promise<void> {
  const read = createReader(file);
  /** Each stream's next page, once its sound has begun. A captured broadcast skips from its headers to that. */
  const expected = new Map<number, number>();
  let hasEnded = false;
  for (let at = 0; at < file.size; ) {
    const bytes = await read(at, PAGE.longest);
    if (!"OggS".startsWith(bytes.toString("latin1", 0, 4))) {
      if (hasEnded) return;
      throw holed();
    }
    const page = pageIn(bytes);
    const [stream, number] = [page.readUInt32LE(PAGE.stream), page.readUInt32LE(PAGE.number)];
    if (page[PAGE.flags] & FIRST_PAGE) expected.delete(stream);
    if (!isIntact(page) || number !== (expected.get(stream) ?? number)) throw holed();
    if (expected.has(stream) || page.readBigInt64LE(PAGE.position) > 0n) expected.set(stream, number + 1);
    hasEnded = (page[PAGE.flags] & LAST_PAGE) !== 0;
    at += page.length;
  }
}
