import { spokenForm, type Word } from "@medpunct/normalize";
import { createAsides } from "./asides.js";
import { createDateOrder } from "./date-order.js";
import { createFillers } from "./fillers.js";
import { createRepairer } from "./repairs/index.js";
import type { Rewriter, RewriterOptions } from "./rewriter.js";
import { createSpanReader } from "./spans.js";
import { createSplitNumbers } from "./split-numbers.js";
import { loadSpanTagger } from "./tagger.js";
import type { Said, Span, Step } from "./types.js";
import { createTypist } from "./typist.js";

/** The steps from words as said to words as written, in their order. */
export async function joinSteps<W extends Word>(given: RewriterOptions<W>): Promise<Rewriter<W>> {
  const { numbers = true, commands = true, forms = true } = given;
  const options = { ...given, numbers, commands, forms };
  const readSpans = createSpanReader<W>(given.tagger ?? (await loadSpanTagger()), options);
  const fillers = forms ? createFillers<W>() : undefined;
  const steps: Step<Span<W>>[] = [
    ...(numbers ? [createSplitNumbers<W>()] : []),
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
      return {
        word,
        form: spokenForm(word.text),
        mark: word.mark,
        gap,
        fillers: undefined,
        term: undefined,
        isBound: undefined,
      };
    });
    const spans = readSpans(fillers?.hide(said, atEnd) ?? said, atEnd);
    return type(
      steps.reduce((sofar: Span<W>[], step) => step(sofar, atEnd), spans),
      atEnd,
    );
  };
}
