import { alignTags, type Backend, MedpunctError, OUTPUTS, type Tagger } from "@medpunct/tagger";
import type { Language } from "./draft.js";
import { ENGLISH } from "./english/index.js";
import { createLiveStream, type LiveStream } from "./live.js";
import { loadTagger } from "./model/load-tagger.js";
import type { Model } from "./model/model.js";
import { createOutliner, joinWords, type Outline } from "./outline.js";
import { createPass, type Engine } from "./pass.js";
import type { Input, PunctuateOptions, ReportWord, Style } from "./types.js";

export interface Report extends Outline {
  words: ReportWord[];
}

export interface Punctuator {
  readonly tagger: Tagger;
  punctuate(input: Input, options?: PunctuateOptions): Promise<Report>;
  /** Punctuates chunks of one text in constant memory, yielding words as they become final. */
  stream(chunks: AsyncIterable<Input> | Iterable<Input>, options?: PunctuateOptions): AsyncGenerator<ReportWord[]>;
  /** The same as a Web Stream that gives text. */
  transformStream(options?: PunctuateOptions): TransformStream<Input, string>;
  /** For words as they are spoken: final text within the look-ahead, and a provisional tail at once. */
  live(options?: PunctuateOptions): LiveStream;
  dispose(): Promise<void>;
}

/** A model, with a backend if it holds a network, or a tagger of your own. */
export type PunctuatorParts = ({ model: Model; backend?: Backend } | { tagger: Tagger }) & {
  /** Default: English. */
  language?: Language;
  /** Overrides parts of the model's style. */
  style?: Style;
};

export async function createPunctuator(parts: PunctuatorParts): Promise<Punctuator> {
  const { language = ENGLISH } = parts;
  const manifest = "model" in parts ? parts.model.manifest : undefined;
  if (manifest && manifest.language !== language.code) {
    const message = `The model's language is "${manifest.language}", not "${language.code}". Choose a model and a language that match.`;
    throw new MedpunctError("BAD_OPTION", message);
  }
  const tagger = alignTags("model" in parts ? await loadTagger(parts.model, parts.backend) : parts.tagger, OUTPUTS);
  const engine: Engine = { tagger, language, createWriter: language.useStyle({ ...manifest?.style, ...parts.style }) };
  return {
    tagger,
    async punctuate(input, options = {}): Promise<Report> {
      const words = await createPass(engine, options)(input, true);
      return { ...createOutliner()(words), words };
    },
    async *stream(chunks, options = {}): AsyncGenerator<ReportWord[]> {
      const pass = createPass(engine, options);
      for await (const chunk of chunks) {
        const words = await pass(chunk, false);
        if (words.length > 0) yield words;
      }
      const rest = await pass("", true);
      if (rest.length > 0) yield rest;
    },
    transformStream(options = {}): TransformStream<Input, string> {
      const pass = createPass(engine, options);
      const send = (words: ReportWord[], controller: TransformStreamDefaultController<string>): void => {
        if (words.length > 0) controller.enqueue(joinWords(words));
      };
      return new TransformStream({
        transform: async (chunk, controller) => send(await pass(chunk, false), controller),
        flush: async (controller) => send(await pass("", true), controller),
      });
    },
    live: (options = {}): LiveStream => createLiveStream(engine, options),
    dispose: async (): Promise<void> => tagger.dispose?.(),
  };
}
