import { MARKS, STOPS } from "./marks.js";

/** A word's own letter case, wherever it stands in a sentence. `MIXED` is a form such as `pH`. */
export const CASES = ["LOWER", "CAPITAL", "UPPER", "MIXED"] as const;
/** The break after a word, given that a mark follows it. */
export const BREAKS = ["NONE", "LINE", "PARAGRAPH"] as const;
/** A word's part in the layout: in a heading, or the first of a list's item, which is its number if it has one. */
export const ROLE_TAGS = ["TEXT", "HEADING", "ITEM"] as const;
/** @deprecated Nothing reads or trains this output. It said whether a word such as "period" was a spoken command. */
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
export const KNOWN_OUTPUTS: typeof OUTPUTS = { ...OUTPUTS, stops: STOPS, role: ROLE_TAGS };
