import { readWords, spokenForm, type Word } from "@medpunct/normalize";
import { createAsides } from "./asides.js";
import { createDateOrder } from "./date-order.js";
import { createFillers } from "./fillers.js";
import { createRepairer } from "./repairs/index.js";
import { createSpanReader } from "./spans.js";
import { loadSpanTagger, type SpanTagger } from "./tagger.js";
import type { Gap, Said, Span, SpokenOptions, Step, Written } from "./types.js";
import { createTypist } from "./typist.js";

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
  const { numbers = true, commands = true, forms = true } = given;
  const options = { ...given, numbers, commands, forms };
  const readSpans = createSpanReader<W>(given.tagger ?? (await loadSpanTagger()), options);
  const fillers = forms ? createFillers<W>() : undefined;
  const steps: Step<Span<W>>[] = [
    ...(fillers ? [fillers.restore, createAsides<W>()] : []),
    ...(commands ? [createRepairer<W>(options)] : []),
    ...(numbers && options.dateOrder ? [createDateOrder<W>(options.dateOrder)] : []),
  ];
  const type = createTypist<W>(options);
  let last: W | undefined;
  return (words, atEnd) => {
    const said = words.map((word: W): Said<W> => {
      const isMarked = last?.trail || word.lead || word.breakBefore === "PARAGRAPH";
      const gap = isMarked ? "mark" : last && given.gapBetween?.(last, word);
      last = word;
      return { word, form: spokenForm(word.text), mark: word.mark, gap };
    });
    const spans = readSpans(fillers?.hide(said, atEnd) ?? said, atEnd);
    return type(
      steps.reduce((given: Span<W>[], step) => step(given, atEnd), spans),
      atEnd,
    );
  };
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
