import { type ChoiceOptions, chooseRecognizer, type Description } from "./choose.js";
import { promptOf, type Vocabulary } from "./prompt.js";
import type { Recognizer } from "./recognizer.js";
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
  /** Downloads the model if need be, and loads it. */
  prepare(): Promise<void>;
  /** The first result has no segments, and comes once the recording has proved sound and the model is ready. */
  listen(source: Source, options?: ListenOptions): AsyncGenerator<ListenResult>;
  dispose(): Promise<void>;
}

export function createListener(options: ListenerOptions = {}): Listener {
  const choice = chooseRecognizer(options);
  const closing = new AbortController();
  let opening: Promise<Recognizer> | undefined;
  let opened: Recognizer | undefined;

  async function open(): Promise<Recognizer> {
    opening ??= choice.open(closing.signal);
    try {
      opened = await opening;
      return opened;
    } catch (error) {
      opening = undefined;
      throw error;
    }
  }

  return {
    status(): ListenerStatus {
      const description = choice.describe();
      return { ...description, state: opening && !opened ? "loading" : description.download ? "absent" : "ready" };
    },
    prepare: async (): Promise<void> => void (await open()),
    async *listen(source, { longest, signal, language = options.language } = {}) {
      const prompt = promptOf(options.style, language);
      const { duration, notices, samples } = await openRecording(source, { longest, signal });
      const recognizer = await open();
      yield { segments: [], done: 0, duration, ...noting(notices) };
      for await (const { segments, done } of transcribe(recognizer, samples(), { prompt, language, signal }))
        yield { segments, done: Math.min(done, duration), duration, ...noting(unheardNotices(segments)) };
    },
    async dispose(): Promise<void> {
      closing.abort();
      await opened?.dispose?.();
    },
  };
}
