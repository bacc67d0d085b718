import { CrfError } from "./errors.js";
import type { Crf } from "./model.js";

/*
 * Version 1, little-endian: "MCRF", then 32-bit words for the version, the sizes of the three sections
 * and an FNV-1a checksum of them.
 *   JSON     labels, transitions, the number of features, and their sorted names run together, each
 *            less what it shares with the one before
 *   varints  for each feature: characters shared, characters new, number of weights, their labels
 *   float32  the non-zero weights
 */
const MAGIC = 0x4652434d;
const VERSION = 1;
const HEADER = 24;

function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash >>> 0;
}

export function saveCrf(crf: Crf): Uint8Array {
  const width = crf.labels.length;
  const varints: number[] = [];
  const values: number[] = [];
  const write = (value: number): void => {
    for (; value >= 128; value >>>= 7) varints.push((value & 127) | 128);
    varints.push(value);
  };
  let names = "";
  let previous = "";
  for (const name of [...crf.features.keys()].sort()) {
    let shared = 0;
    while (shared < name.length && name[shared] === previous[shared]) shared++;
    names += name.slice(shared);
    previous = name;
    const row = (crf.features.get(name) as number) * width;
    const used = crf.labels.map((_, label) => label).filter((label) => crf.weights[row + label] !== 0);
    for (const value of [shared, name.length - shared, used.length, ...used]) write(value);
    for (const label of used) values.push(crf.weights[row + label]);
  }
  const json = new TextEncoder().encode(
    JSON.stringify({ labels: crf.labels, transitions: [...crf.transitions], count: crf.features.size, names }),
  );
  const bytes = new Uint8Array(HEADER + json.length + varints.length + 4 * values.length);
  const view = new DataView(bytes.buffer);
  bytes.set(json, HEADER);
  bytes.set(varints, HEADER + json.length);
  for (const [i, value] of values.entries()) view.setFloat32(bytes.length - 4 * (values.length - i), value, true);
  const header = [MAGIC, VERSION, json.length, varints.length, 4 * values.length, checksum(bytes.subarray(HEADER))];
  for (const [i, word] of header.entries()) view.setUint32(4 * i, word, true);
  return bytes;
}

export function loadCrf(bytes: Uint8Array): Crf {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const word = (i: number): number => (bytes.length >= HEADER ? view.getUint32(4 * i, true) : 0);
  if (word(0) === MAGIC && word(1) > VERSION) {
    throw new CrfError("NEWER_FORMAT", `This CRF has format version ${word(1)}. Upgrade @medpunct/crf.`);
  }
  if (
    word(0) !== MAGIC ||
    HEADER + word(2) + word(3) + word(4) !== bytes.length ||
    word(5) !== checksum(bytes.subarray(HEADER))
  ) {
    throw new CrfError("BAD_MODEL", "This is not a CRF file, or it is damaged. Copy it again or retrain it.");
  }
  let at = HEADER + word(2);
  let valueAt = at + word(3);
  const { labels, transitions, count, names } = JSON.parse(new TextDecoder().decode(bytes.subarray(HEADER, at)));
  const read = (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      if (!(bytes[at++] >= 128)) return value;
    }
  };
  const features = new Map<string, number>();
  const weights = new Float32Array(count * labels.length);
  for (let row = 0, nameAt = 0, name = ""; row < count; row++) {
    const shared = read();
    const added = read();
    name = name.slice(0, shared) + names.slice(nameAt, nameAt + added);
    nameAt += added;
    features.set(name, row);
    for (let left = read(); left > 0; left--, valueAt += 4)
      weights[row * labels.length + read()] = view.getFloat32(valueAt, true);
  }
  return { labels, features, weights, transitions: Float32Array.from(transitions) };
}
