/** Words that the tagger sees on each side of a word. */
export const CONTEXT: number = 4;
