import { bytesAt } from "./source.js";

const [FILE_HEADER, CHUNK_HEADER] = [12, 8];
/** Fewer bytes than this after the sound are a writer's miscount. */
const SPARE_BYTES = 64;

/** Whether a chunk, or a tag that a player has added, starts here. */
async function startsChunk(file: Blob, at: number): Promise<boolean> {
  const header = await bytesAt(file, at, CHUNK_HEADER);
  const name = header.toString("latin1");
  if (/^(?:RIFF|ID3[^ -~]|APETAGEX)/.test(name) || (name.startsWith("TAG") && file.size - at === 128)) return true;
  return /^[\w ]{4}/.test(name) && at + header.readUInt32LE(4) <= file.size;
}

/** Whether sound goes on past where the header ends it. Not every writer pads an odd size. */
const goesOn = async (file: Blob, end: number): Promise<boolean> =>
  file.size - end > SPARE_BYTES && !(await startsChunk(file, end)) && !(await startsChunk(file, end + (end % 2)));

/**
 * All of a WAV file's sound, as files that the decoder reads whole. A recorder that stops between updates of its
 * header leaves more sound than that states, and files may be joined end to end.
 */
export async function wavParts(file: Blob): Promise<Blob[]> {
  for (let at = FILE_HEADER; at + CHUNK_HEADER <= file.size; ) {
    const header = await bytesAt(file, at, CHUNK_HEADER);
    const [name, size] = [header.toString("latin1", 0, 4), header.readUInt32LE(4)];
    if (name === "RIFF") return [file.slice(0, at), ...(await wavParts(file.slice(at)))];
    const end = at + CHUNK_HEADER + size;
    // A size of 0 has the decoder read to the end.
    if (name === "data" && (await goesOn(file, end)))
      return [new Blob([file.slice(0, at + 4), new Uint8Array(4), file.slice(at + CHUNK_HEADER)])];
    if (size === 0 && !/^[\w ]{4}/.test(name)) break;
    at = end + (size % 2);
  }
  return [file];
}
