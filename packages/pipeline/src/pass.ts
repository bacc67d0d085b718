import { MedpunctError, type Tagger } from "@medpunct/tagger";
import { applyCorrections } from "./decide.js";
import type { Language, Writer } from "./draft.js";
import { createSegmentTracker } from "./segments.js";
import { createTaggingStage } from "./tagging.js";
import type { Input, PunctuateOptions, ReportWord } from "./types.js";

/** What every pass over a text shares. */
export interface Engine {
  tagger: Tagger;
  language: Language;
  createWriter(options: PunctuateOptions): Writer;
}

/** Takes the next input and returns the words that are now final. Await each call before the next. */
export type Pass = (input: Input, atEnd: boolean) => Promise<ReportWord[]>;

/** Characters that go through the stages together. A small number keeps their garbage young. */
const SLICE = 16_384;

/** One pass over one text: read, the language's own stages, tag, write. */
export function createPass({ tagger, language, createWriter }: Engine, options: PunctuateOptions): Pass {
  const segments = createSegmentTracker(language);
  const read = language.createReader(options);
  const { stages, lookAhead } = language.createStages?.(tagger, options) ?? {
    stages: [],
    lookAhead: options.lookAhead,
  };
  const write = createWriter(options);
  let written: ReportWord[] = [];
  const tag = createTaggingStage(tagger, { ...options, lookAhead }, (drafts, i, limit): void => {
    written.push(write(drafts, i, limit));
  });
  let ended = false;

  return async (input: Input, atEnd: boolean): Promise<ReportWord[]> => {
    if (ended) throw new MedpunctError("CLOSED", "This stream has been flushed. Start a new one.");
    const text = segments.read(input);
    ended = atEnd;
    written = [];
    for (let from = 0; from === 0 || from < text.length; from += SLICE) {
      const isLast = atEnd && from + SLICE >= text.length;
      let drafts = read(text.slice(from, from + SLICE), isLast);
      segments.attach(drafts);
      for (const stage of stages) drafts = await stage(drafts, isLast);
      if (options.corrections) applyCorrections(drafts, options.corrections);
      await tag(drafts, isLast);
    }
    return written;
  };
}
