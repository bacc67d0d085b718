/** Marks, in the order in which medpunct's own taggers give them. */
export const MARKS = ["NONE", "COLON", "COMMA", "PERIOD"] as const;
/** A word's own letter case, wherever it stands in a sentence. `MIXED` is a form such as `pH`. */
export const CASES = ["LOWER", "CAPITAL", "UPPER", "MIXED"] as const;
/** The break after a word, given that a mark follows it. */
export const BREAKS = ["NONE", "LINE", "PARAGRAPH"] as const;
/** Whether a word such as "period" belongs to the report or is a spoken command. */
export const COMMANDS = ["WORD", "COMMAND"] as const;

export type Mark = (typeof MARKS)[number];
export type Case = (typeof CASES)[number];
export type Break = (typeof BREAKS)[number];

/** The outputs that the pipeline understands, with their tags. */
export const OUTPUTS: Readonly<Record<string, readonly string[]>> = {
  marks: MARKS,
  case: CASES,
  breaks: BREAKS,
  commands: COMMANDS,
};

const STRONGEST_FIRST: readonly Mark[] = ["PERIOD", "COLON", "COMMA"];

/**
 * The strongest mark that at least `needed` of the given marks reach. A period outranks a colon and
 * a colon a comma, so one period and one comma make two votes for a comma.
 */
export function agreedMark(marks: readonly Mark[], needed: number): Mark {
  let reached = 0;
  for (const mark of STRONGEST_FIRST) {
    for (const given of marks) if (given === mark) reached++;
    if (reached >= needed) return mark;
  }
  return "NONE";
}

/** The index of the likeliest tag of word `row`, where each word has `width` probabilities. */
export function likeliest(probabilities: ArrayLike<number>, row: number, width: number): number {
  let best = 0;
  for (let tag = 1; tag < width; tag++) {
    if (probabilities[row * width + tag] > probabilities[row * width + best]) best = tag;
  }
  return best;
}
