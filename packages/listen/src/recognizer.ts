import { type Segment, signalOf } from "@medpunct/tagger";

/** Samples a second, in all audio that a recogniser is given. */
export const SAMPLE_RATE: number = 16_000;

export interface RecognizeOptions {
  /** Text in the manner expected, with the terms to listen for. A recogniser may ignore it. */
  prompt?: string;
  /** An ISO 639-1 code. Default `en`. */
  language?: string;
  signal?: AbortSignal;
}

/** The signal that a caller meant, who may have given its controller. Recognisers get it, and may pass it to `fetch`. */
export const abortSignalOf = (given: unknown): AbortSignal | undefined => signalOf(given) as AbortSignal | undefined;

/** Local models and transcription servers are recognisers. So is any that you plug in. */
export interface Recognizer {
  /** The most seconds of audio to give it at once. Default 28. */
  readonly longest?: number;
  /** Turns mono audio at 16 kHz into words or runs of words. Times, where it has them, count from the first sample. */
  recognize(samples: Float32Array, options?: RecognizeOptions): Promise<Segment[]>;
  /** Frees native memory. */
  dispose?(): Promise<void>;
}
