/** Bytes that tell a tag and its size. */
export const TAG_HEADER = 16;

const [ID3V1, ID3V2_HEADER, APE_HEADER] = [128, 10, 32];

/** The bytes of the tag that starts here, or 0. Players add tags to a stream of frames, and joining files buries them. */
export function tagSize(header: Buffer): number {
  const name = header.toString("latin1", 0, 8);
  if (name === "APETAGEX" && header.length >= TAG_HEADER) return APE_HEADER + header.readUInt32LE(12);
  if (name.startsWith("TAG")) return ID3V1;
  if (!name.startsWith("ID3")) return 0;
  // The size is in four bytes of seven bits.
  return ID3V2_HEADER + header.subarray(6, ID3V2_HEADER).reduce((size: number, byte: number) => 128 * size + byte, 0);
}
