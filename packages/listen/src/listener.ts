import { type Abortable, MedpunctError, type Segment, unlessAborted, warnOfSlips } from "@medpunct/tagger";
import { checkTypes } from "./checks.js";
import { type ChoiceOptions, chooseRecognizer, type Description } from "./choose.js";
import { promptOf, type Vocabulary } from "./prompt.js";
import { abortSignalOf, type Recognizer } from "./recognizer.js";
import { openRecording, type RecordingOptions } from "./recording/open.js";
import type { Source } from "./recording/source.js";
import { type Progress, transcribe } from "./transcribe.js";
import { unheardNotices } from "./unheard.js";

export interface ListenerOptions extends ChoiceOptions {
  /** An ISO 639-1 code. Default `en`. */
  language?: string;
  /** Its terms and headings prompt the recogniser. */
  style?: Vocabulary;
}

export interface ListenOptions extends RecordingOptions {
  /** In place of the listener's own. */
  language?: string;
}

export interface ListenerStatus extends Description {
  /** `absent`: its model has yet to be downloaded. `loading`: that, or loading it, is under way. */
  state: "absent" | "loading" | "ready";
}

export interface ListenResult extends Progress {
  /** The recording's seconds. */
  duration: number;
  /** What the user must be told, if anything: that speech gave no words, or that a track was not heard. */
  notices?: string[];
}

const noting = (notices: string[]): Pick<ListenResult, "notices"> => (notices.length > 0 ? { notices } : {});

/** From recordings to timed words. It downloads and loads nothing until it has to. */
export interface Listener {
  status(): ListenerStatus;
  /** Downloads the model if need be, and loads it. All calls share that work, so a signal ends only this one's wait. */
  prepare(options?: Abortable): Promise<void>;
  /** The first result has no segments, and comes once the recording has proved sound and the model is ready. */
  listen(source: Source, options?: ListenOptions): AsyncGenerator<ListenResult>;
  /** Stops any download, and frees the model. Later calls fail with `CLOSED`. */
  dispose(): Promise<void>;
}

/** A misspelt `recognizer` would mean the default one, and a download. */
const NAMES = ["recognizer", "style", "language", "threads", "background", "key", "timeout", "onNotice", "onDownload"];

export function createListener(options: ListenerOptions = {}): Listener {
  warnOfSlips("createListener", options, NAMES);
  checkTypes("string", { language: options.language });
  promptOf(options.style);
  const choice = chooseRecognizer(options);
  const closing = new AbortController();
  let opening: Promise<Recognizer> | undefined;
  let opened: Recognizer | undefined;

  async function load(): Promise<Recognizer> {
    const recognizer = await choice.open(closing.signal);
    if (closing.signal.aborted) await recognizer.dispose?.();
    closing.signal.throwIfAborted();
    opened = recognizer;
    return {
      longest: recognizer.longest,
      recognize(...request): Promise<Segment[]> {
        // A local one that was asked again would start its process again.
        closing.signal.throwIfAborted();
        return recognizer.recognize(...request);
      },
    };
  }

  async function open(signal?: AbortSignal): Promise<Recognizer> {
    closing.signal.throwIfAborted();
    signal?.throwIfAborted();
    opening ??= load().catch((error: unknown): never => {
      opening = undefined;
      throw error;
    });
    return unlessAborted(opening, signal);
  }

  return {
    status(): ListenerStatus {
      const description = choice.describe();
      return { ...description, state: opening && !opened ? "loading" : description.download ? "absent" : "ready" };
    },
    prepare: async ({ signal } = {}): Promise<void> => void (await open(abortSignalOf(signal))),
    async *listen(source, { longest, signal: given, language = options.language } = {}) {
      const [prompt, signal] = [promptOf(options.style, language), abortSignalOf(given)];
      const { duration, notices, samples } = await openRecording(source, { longest, signal });
      const recognizer = await open(signal);
      yield { segments: [], done: 0, duration, ...noting(notices) };
      for await (const { segments, done } of transcribe(recognizer, samples(), { prompt, language, signal }))
        yield { segments, done: Math.min(done, duration), duration, ...noting(unheardNotices(segments)) };
    },
    async dispose(): Promise<void> {
      if (closing.signal.aborted) return;
      closing.abort(
        new MedpunctError("CLOSED", "This listener has been disposed of. Make another with createListener."),
      );
      await opened?.dispose?.();
    },
  };
}
