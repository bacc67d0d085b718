const MOST_ENTRIES = 50_000;
const LONGEST_KEY = 40;

/** Caches a function of a word. The cache is bounded, so memory does not grow with the text. */
export function memoize<T>(compute: (word: string) => T): (word: string) => T {
  const cache = new Map<string, T>();
  return (word: string): T => {
    let value = cache.get(word);
    if (value !== undefined) return value;
    if (word.length > LONGEST_KEY) return compute(word);
    // V8 makes a long slice a view of its parent, which would keep a whole chunk of input alive.
    const key = word.length < 13 ? word : ` ${word}`.slice(1);
    value = compute(key);
    if (cache.size >= MOST_ENTRIES) cache.clear();
    cache.set(key, value);
    return value;
  };
}
