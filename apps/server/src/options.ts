import type { HouseStyle, Model } from "@medpunct/pipeline";
import type { Segment } from "@medpunct/tagger";

/** What has been heard since the last, and the seconds of the recording that are done. */
export interface Heard {
  segments: Segment[];
  done: number;
  duration: number;
  /** What the client must be told, such as that speech gave no words. */
  notices?: string[];
}

/** What the server needs of `createListener` in `@medpunct/listen/node`, which it does not itself depend on. */
export interface Listener {
  status(): object;
  prepare(): Promise<void>;
  listen(recording: Blob, options: { language?: string; longest: number; signal: AbortSignal }): AsyncIterable<Heard>;
}

/** How each worker gets its punctuator, so that the server itself needs no backend. */
export interface Loader {
  /** A module that exports `loadPunctuator(argument): Promise<Punctuator>`. */
  module: URL | string;
  /** Anything that `structuredClone` can copy. */
  argument?: unknown;
}

export interface ServerOptions {
  loader: Loader;
  /** Default 8080. 0 picks a free port. */
  port?: number;
  /** Default 127.0.0.1. Any address but loopback needs `token`, and `tls` or `behindProxy`. */
  host?: string;
  token?: string;
  tls?: { cert: string | Buffer; key: string | Buffer };
  behindProxy?: boolean;
  /** Names that clients may use in Host. On loopback they add to localhost; elsewhere, none means any. */
  allowedHosts?: readonly string[];
  /** Other sites whose pages may call the API. */
  allowedOrigins?: readonly string[];
  /** Default: the cores, from 2 to 4. */
  workers?: number;
  /** Requests held at once, and live streams open at once. Default 256 of each. */
  queue?: number;
  /** The model that the browser page runs. Without one there is no page. */
  pageModel?: Model;
  /** A second model that the page offers under Stages: the paper's, which uses them all. */
  stagesModel?: Model;
  /** Models for other languages that the page offers. */
  otherPageModels?: readonly Model[];
  /** The code of the one of those that the page starts in. Default: English. */
  pageLanguage?: string;
  /** The clinic's style for the page, with the name to show. The API's style is the loader's. */
  pageStyle?: { name: string; house: HouseStyle };
  /** The Word file that `to=docx` and the page put reports into. */
  template?: Uint8Array;
  /** Hears recordings. Without one, audio is refused. The caller disposes of it. */
  listener?: Listener;
  /** Milliseconds that a body may stall for. Default 10,000. */
  bodyTimeout?: number;
  /** Milliseconds that requests in flight have to finish when the server stops. Default 8,000. */
  grace?: number;
  /** Refuse Japanese text, where the model is English. */
  refuseJapanese?: boolean;
  /** Takes notices for the operator. They never hold text. */
  log?: (message: string) => void;
}

export const LARGEST_BODY: number = 10_000_000;
export const LARGEST_MESSAGE: number = 64 * 1024;
/** An hour of WAV at 16 kHz fits. */
export const AUDIO_LIMITS: { bytes: number; seconds: number } = { bytes: 120_000_000, seconds: 3600 };
