/** Whether a lower-case word is "um", "uh" or the like, which means nothing in any context. */
export const isFillerSound = (word: string): boolean => /^(?:u+m+|u+h+m*|erm|hm+)$/.test(word);
