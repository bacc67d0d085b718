/** What a streaming recogniser gives: guesses at the phrase being said, and then its last word on it. */
export interface Result {
  text: string;
  isFinal: boolean;
}

export type ToWorker = Result | "end";

/** `final` follows the text so far and never changes. `tail` replaces the last tail. */
export type FromWorker = { final: string; tail: string; isLast: boolean } | { error: string };
