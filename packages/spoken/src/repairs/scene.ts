import type { Token } from "./tokens.js";

/** The words on each side of a cue. */
export interface Scene {
  /** Back to the start of the sentence, or as far as a correction may reach. */
  before: readonly Token[];
  after: readonly Token[];
  /** What the words before open with: a mark that was dictated or came with the text, the text's start, or neither. */
  opening: "mark" | "start" | undefined;
  /** A sentence ended just before the cue. */
  isClosed: boolean;
}

/** What a correction takes back: `before[from..]`. */
export interface Slip {
  from: number;
  /** Otherwise it is only the likeliest extent, and nothing is removed. */
  isSure: boolean;
  /** Nothing shows its extent, so no correction is offered. */
  isBlind?: boolean;
  /** The repair stands for this many of its tokens, and the rest stay: "ten milligrams [of morphine] sorry five milligrams". */
  replaced?: number;
}
