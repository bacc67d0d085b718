import { MARKS, STOPS } from "./marks.js";

/** A word's own letter case, wherever it stands in a sentence. `MIXED` is a form such as `pH`. */
export const CASES = ["LOWER", "CAPITAL", "UPPER", "MIXED"] as const;
/** The break after a word, given that a mark follows it. */
export const BREAKS = ["NONE", "LINE", "PARAGRAPH"] as const;
/** Whether a word such as "period" belongs to the report or is a spoken command. */
export const COMMANDS = ["WORD", "COMMAND"] as const;

export type Case = (typeof CASES)[number];
export type Break = (typeof BREAKS)[number];

/** The usual outputs, with their tags. Programs declare these as their own, so the list never grows. */
export const OUTPUTS: Readonly<Record<string, readonly string[]>> = {
  marks: MARKS,
  case: CASES,
  breaks: BREAKS,
  commands: COMMANDS,
};

/** Every output that a tagger may give. `stops` says which mark a `PERIOD` is, given that there is one. */
export const KNOWN_OUTPUTS: typeof OUTPUTS = { ...OUTPUTS, stops: STOPS };
