import { ENGLISH } from "@medpunct/english";
import type { DecideOptions, Input, Language, PunctuateOptions } from "@medpunct/language";
import { layerStyles, loadTagger, type Model, partsOf, type Style } from "@medpunct/model";
import { joinWords, type ReportWord } from "@medpunct/report";
import {
  type Abortable,
  alignTags,
  type Backend,
  KNOWN_OUTPUTS,
  MedpunctError,
  onAbort,
  signalOf,
  type Tagger,
  untilAborted,
} from "@medpunct/tagger";
import { type Analysis, analyze, type StructuredReport, toReport } from "./analysis.js";
import { type Engine, prepareEngine } from "./engine.js";
import { createLifetime } from "./lifetime.js";
import { createLiveStream, type LiveOptions, type LiveSession, type LiveStream } from "./live.js";
import { checkOptions, checkParts } from "./options/check.js";
import { resolveHouseStyle } from "./options/house-style.js";
import { createPass } from "./pass.js";
import { rehearseDuring } from "./rehearsal.js";

export type Report = Omit<StructuredReport, "tree"> & Partial<StructuredReport>;

/** What the functions that take a punctuator need of it. */
export interface Punctuator {
  readonly tagger: Tagger;
  readonly language?: Language;
  punctuate(input: Input, options?: PunctuateOptions): Promise<Report>;
  /** Punctuates chunks of one text in constant memory, yielding words as they become final. */
  stream(chunks: AsyncIterable<Input> | Iterable<Input>, options?: PunctuateOptions): AsyncGenerator<ReportWord[]>;
  /** The same as a Web Stream that gives text. */
  transformStream(options?: PunctuateOptions): TransformStream<Input, string>;
  /** For words as they are spoken: final text within the look-ahead, and a provisional tail at once. */
  live(options?: LiveOptions): LiveStream & Partial<LiveSession>;
  /** Lets the calls under way finish, stops the timers of live sessions, and frees the runtime. */
  dispose(): Promise<void>;
  /** What decides its results besides the options: the model's checksums and the style. A tagger of your own has none. */
  readonly identity?: unknown;
}

/** What `createPunctuator` gives. */
export interface Pipeline extends Punctuator {
  readonly language: Language;
  punctuate(input: Input, options?: PunctuateOptions): Promise<StructuredReport>;
  /** Tags a text once, for reports under any corrections and style. */
  analyze(input: Input, options?: PunctuateOptions): Promise<Analysis>;
  live(options?: LiveOptions): LiveSession;
}

/** A model, with a backend if it holds a network, or a tagger of your own. A `signal` stops only the loading. */
export type PunctuatorParts = ({ model: Model; backend?: Backend } | { tagger: Tagger }) &
  Abortable & {
    /** Default: English. */
    language?: Language;
    /** Replaces parts of the model's style. */
    style?: Style;
    /** Adds to the model's style. */
    houseStyle?: DecideOptions["houseStyle"];
  };

async function taggerOf(parts: PunctuatorParts): Promise<Tagger> {
  signalOf(parts.signal)?.throwIfAborted();
  return "model" in parts ? loadTagger(parts.model, parts.backend, parts) : parts.tagger;
}

const needsRuntime = (manifest: Model["manifest"] | undefined): boolean =>
  manifest !== undefined && partsOf(manifest.tagger).some(({ kind }) => kind === "network" || kind === "transformer");

function createTransformStream(engine: Engine, options: PunctuateOptions): TransformStream<Input, string> {
  const pass = createPass(engine, options);
  let stopListening = (): void => {};
  const send = (words: ReportWord[], controller: TransformStreamDefaultController<string>): void => {
    if (words.length > 0) controller.enqueue(joinWords(words));
  };
  return new TransformStream({
    start(controller): void {
      stopListening = onAbort(options.signal, (reason: unknown): void => controller.error(reason));
    },
    transform: async (chunk, controller) => send(await pass(chunk, false), controller),
    flush: async (controller) => send(await pass("", true).finally(stopListening), controller),
  });
}

export async function createPunctuator(given: PunctuatorParts): Promise<Pipeline> {
  const parts = checkParts(given);
  const houseStyle = resolveHouseStyle(parts.houseStyle);
  const { language = ENGLISH } = parts;
  const manifest = "model" in parts ? parts.model.manifest : undefined;
  if (manifest && manifest.language !== language.code) {
    const message = `The model's language is "${manifest.language}", not "${language.code}". Choose a model and a language that match: createPunctuator's language comes from that language's package, such as @medpunct/spanish.`;
    throw new MedpunctError("BAD_OPTION", message);
  }
  const style = { ...manifest?.style, ...parts.style };
  if (houseStyle) style.house = layerStyles(style.house, houseStyle);
  const prepared = prepareEngine(language, style);
  const loading = taggerOf(parts);
  const loaded = await (language === ENGLISH && needsRuntime(manifest) ? rehearseDuring(loading, prepared) : loading);
  const lifetime = createLifetime(alignTags(loaded, KNOWN_OUTPUTS), needsRuntime(manifest));
  const { tagger, during, dispose } = lifetime;
  const check = (options: LiveOptions): LiveOptions => checkOptions(options, language);
  const engine: Engine = { ...prepared, tagger };

  return {
    tagger,
    language,
    identity: { files: manifest?.files, tagger: manifest?.tagger, style },
    punctuate: (input, options = {}) =>
      during(async () => toReport(await createPass(engine, check(options))(input, true), engine)),
    analyze: (input, options = {}) => during(async () => analyze(engine, input, check(options))),
    async *stream(chunks, unchecked = {}): AsyncGenerator<ReportWord[]> {
      const options = check(unchecked);
      const pass = createPass(engine, options);
      for await (const chunk of untilAborted(chunks, options.signal)) {
        const words = await pass(chunk, false);
        if (words.length > 0) yield words;
      }
      const rest = await pass("", true);
      if (rest.length > 0) yield rest;
    },
    transformStream: (options = {}) => createTransformStream(engine, check(options)),
    live: (options = {}) => createLiveStream(engine, check(options), lifetime),
    dispose,
  };
}
