const BASE = 31;

/** A skeleton as one number, with the consonant at `skip` left out. */
export function hashOf(skeleton: readonly number[], skip: number = -1): number {
  let hash = 0;
  for (let i = 0; i < skeleton.length; i++) if (i !== skip) hash = (Math.imul(hash, BASE) + skeleton[i]) | 0;
  return hash;
}

/** The hash of two skeletons run together, from the first's hash and the second. */
export function hashAfter(hash: number, skeleton: readonly number[]): number {
  let joined = hash;
  for (const family of skeleton) joined = (Math.imul(joined, BASE) + family) | 0;
  return joined;
}

/** Items by the hash of their skeleton, in flat arrays: it is built at every start, from some 300,000 items. */
export interface SoundIndex {
  add(hash: number, item: number): void;
  visit(hash: number, visitor: (item: number) => void): void;
}

export function createSoundIndex(capacity: number): SoundIndex {
  const bits = Math.max(4, Math.ceil(Math.log2(capacity + 1)));
  const heads = new Int32Array(2 ** bits);
  /** Each entry's link, hash and item lie together, so that one read of memory fetches all three. */
  const entries = new Int32Array(3 * (capacity + 1));
  const bucketOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
  let last = 0;
  return {
    add(hash, item) {
      const bucket = bucketOf(hash);
      last += 3;
      entries[last] = heads[bucket];
      entries[last + 1] = hash;
      entries[last + 2] = item;
      heads[bucket] = last;
    },
    visit(hash, visitor) {
      for (let at = heads[bucketOf(hash)]; at > 0; at = entries[at])
        if (entries[at + 1] === hash) visitor(entries[at + 2]);
    },
  };
}

/** From this many consonants on, one may be lost, added or changed. Shorter skeletons would match too much. */
const LOOSE_FROM = 4;

/** The hashes under which a skeleton meets those that differ from it by one consonant. */
export function looseHashes(skeleton: readonly number[], from: number = LOOSE_FROM): number[] {
  const hashes = [hashOf(skeleton)];
  for (let i = 0; skeleton.length >= from && i < skeleton.length; i++)
    if (skeleton[i] !== skeleton[i - 1]) hashes.push(hashOf(skeleton, i));
  return hashes;
}
