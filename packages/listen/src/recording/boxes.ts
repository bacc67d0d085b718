/** The boxes on the way from an MP4's index (`moov`) to its tables. ISO/IEC 14496-12, 8.5 to 8.7. */
const PARENTS = ["moov", "trak", "mdia", "minf"];

export const BOX_HEADER = 8;
/** Bytes of a table before its first entry: size, type, version and count. */
export const TABLE_HEADER = 16;

/** One track's tables, by their types. Each is a view of the index, header included. */
export type Tables = ReadonlyMap<string, Buffer>;

function* boxesIn(bytes: Buffer): Generator<[type: string, box: Buffer]> {
  for (let at = 0; at + BOX_HEADER <= bytes.length; ) {
    const box = bytes.subarray(at, at + Math.max(BOX_HEADER, bytes.readUInt32BE(at)));
    yield [box.toString("latin1", 4, BOX_HEADER), box];
    at += box.length;
  }
}

export function* tracksIn(index: Buffer): Generator<Tables> {
  for (const [type, box] of boxesIn(index)) {
    if (type === "stbl") yield new Map(boxesIn(box.subarray(BOX_HEADER)));
    else if (PARENTS.includes(type)) yield* tracksIn(box.subarray(BOX_HEADER));
  }
}
