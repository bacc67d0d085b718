const BITS_A_WORD = 12;
const PROBES = 7;

/** A Bloom filter: it holds a long list of words in little space, and wrongly says yes to 1 in 300 others. */
export type WordFilter = Uint8Array;

function bitsOf(word: string, size: number): number[] {
  let [first, step] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < word.length; i++) {
    first = Math.imul(first ^ word.charCodeAt(i), 0x01000193);
    step = Math.imul((step >>> 15) ^ step ^ word.charCodeAt(i), 0x735a2d97);
  }
  const bits: number[] = [];
  for (let probe = 0; probe < PROBES; probe++) bits.push(((first >>> 0) + probe * (step >>> 0)) % size);
  return bits;
}

export function createWordFilter(words: ReadonlySet<string>): WordFilter {
  const filter = new Uint8Array(Math.ceil(((words.size + 1) * BITS_A_WORD) / 8));
  for (const word of words) for (const bit of bitsOf(word, filter.length * 8)) filter[bit >> 3] |= 1 << (bit & 7);
  return filter;
}

export const filterHas = (filter: WordFilter, word: string): boolean =>
  bitsOf(word, filter.length * 8).every((bit: number): boolean => (filter[bit >> 3] & (1 << (bit & 7))) !== 0);
