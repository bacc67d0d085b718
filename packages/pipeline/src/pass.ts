import { createEditor, type Draft, type Input, type PunctuateOptions } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import { type Engine, withImplied } from "./engine.js";
import { createSegmentTracker } from "./segments.js";
import { createTaggingStage } from "./tagging.js";

/** Takes the next input and returns what is now final. Await each call before the next. */
export type Pass<Out = ReportWord> = (input: Input, atEnd: boolean) => Promise<Out[]>;

/** Characters that go through the stages together. A small number keeps their garbage young. */
const SLICE = 16_384;

/** One pass over one text: read, rewrite, edit, tag, and `finish` each word. Its offsets count from `origin`. */
export function createTaggingPass<Out>(
  engine: Engine,
  given: PunctuateOptions,
  finish: (drafts: readonly Draft[], i: number, limit: number) => Out,
  origin: number = 0,
): Pass<Out> {
  const { tagger, language } = engine;
  const options = withImplied(given);
  const segments = createSegmentTracker(language);
  const read = language.createReader(options);
  const { stages, lookAhead, weigh } = language.createStages?.(tagger, options, engine.styleFor(options)) ?? {
    stages: [],
    lookAhead: options.lookAhead,
  };
  const edit = createEditor(options);
  let finished: Out[] = [];
  const tag = createTaggingStage(tagger, { ...options, lookAhead, weigh }, (drafts, i, limit): void => {
    finished.push(finish(drafts, i, limit));
  });
  let ended = false;

  return async (input: Input, atEnd: boolean): Promise<Out[]> => {
    if (ended) throw new MedpunctError("CLOSED", "This stream has been flushed. Start a new one.");
    const text = segments.read(input);
    ended = atEnd;
    finished = [];
    for (let from = 0; from === 0 || from < text.length; from += SLICE) {
      const isLast = atEnd && from + SLICE >= text.length;
      let drafts = segments.attach(read(text.slice(from, from + SLICE), isLast));
      if (origin > 0)
        drafts = drafts.map(
          (draft: Draft): Draft => ({ ...draft, start: draft.start + origin, end: draft.end + origin }),
        );
      for (const stage of stages) drafts = await stage(drafts, isLast);
      await tag(edit(drafts), isLast);
    }
    return finished;
  };
}

/** A pass that also decides each word. */
export const createPass = (engine: Engine, options: PunctuateOptions, origin?: number): Pass =>
  createTaggingPass(engine, options, engine.createWriter(options), origin);
