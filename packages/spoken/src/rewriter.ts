import { readWords, type Word } from "@medpunct/normalize";
import type { SpanTagger } from "./tagger.js";
import type { Gap, SpokenOptions, Written } from "./types.js";

export interface RewriterOptions<W extends Word> extends SpokenOptions {
  /** Tells of a pause, a change of speaker or a discarded mark between two words. */
  gapBetween?(before: W, after: W): Gap | undefined;
  /** Default: the one that comes with this package. */
  tagger?: SpanTagger;
}

/** Takes the next words and returns those that are written for good. `atEnd` asks for the rest. */
export type Rewriter<W extends Word> = (words: readonly W[], atEnd: boolean) => Written<W>[];

/** Writes dictation as it arrives. The result does not depend on how the words are pushed. */
export async function createRewriter<W extends Word = Word>(given: RewriterOptions<W> = {}): Promise<Rewriter<W>> {
  // The grammars and their tables load only for those who use them.
  return (await import("./steps.js")).joinSteps(given);
}

/** Writes a dictation as a typist would, short of the marks and capitals that nobody said. */
export async function rewrite(
  text: string,
  options?: RewriterOptions<Word>,
): Promise<{ text: string; words: Written[] }> {
  const words = (await createRewriter(options))(readWords(text), true);
  const gaps = { NONE: " ", LINE: "\n", PARAGRAPH: "\n\n" };
  return {
    text: words
      .map((word, i): string => (i > 0 ? gaps[word.breakBefore] : "") + word.lead + word.text + word.trail)
      .join(""),
    words,
  };
}
