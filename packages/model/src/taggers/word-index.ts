function isSorted(words: readonly string[]): boolean {
  for (let i = 1; i < words.length; i++) if (words[i - 1] >= words[i]) return false;
  return true;
}

function search(words: readonly string[], word: string): number | undefined {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word ? low : undefined;
}

/** Makes a function that gives a word's place in a list. A sorted list needs no index, which spares start-up the making of one. */
export function indexWords(words: readonly string[]): (word: string) => number | undefined {
  if (isSorted(words)) return (word: string) => search(words, word);
  const places = new Map<string, number>();
  for (let i = 0; i < words.length; i++) places.set(words[i], i);
  return (word: string) => places.get(word);
}
