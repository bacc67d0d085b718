import type { Segment } from "@medpunct/pipeline";
import { MedpunctError } from "@medpunct/tagger";
import { request } from "./clinic.js";

/** What the page's server says of its recogniser. */
export interface Recognizer {
  /** Another machine that the server sends audio on to. */
  readonly forwardsTo?: string;
  /** `absent`: its model has yet to be downloaded. */
  readonly state: "absent" | "loading" | "ready";
  readonly download?: { readonly bytes: number; readonly done: number };
  readonly limits: { readonly bytes: number; readonly seconds: number };
}

/** The words of a stretch of audio, and how many of its seconds have been heard. */
export interface Heard {
  readonly segments: readonly Segment[];
  readonly done: number;
  readonly duration: number;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const NO_ANSWER = "The medpunct server stopped answering. Check that it is running, then try again.";

export const staysOnThisComputer = ({ forwardsTo }: Recognizer): boolean =>
  LOOPBACK.test(location.hostname) && !forwardsTo;

export function whereAudioGoes({ forwardsTo }: Recognizer): string {
  const server = LOOPBACK.test(location.hostname) ? "medpunct on this computer" : `medpunct at ${location.host}`;
  return forwardsTo
    ? `Audio is sent to ${server}, and from there to ${forwardsTo}. medpunct does not store it.`
    : `Audio goes to ${server}, and is not stored.`;
}

/** The server's recogniser, or undefined if it has none, as a plain web server does not. */
export async function findRecognizer(): Promise<Recognizer | undefined> {
  const response = await request("v1/recognizer");
  const found = response.ok ? await response.json().catch((): void => {}) : undefined;
  return found?.available ? found : undefined;
}

const failure = (message: string = NO_ANSWER): MedpunctError => new MedpunctError("NO_RUNTIME", message);
const cutOff = (): Promise<never> => Promise.reject(failure());

async function post(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await request(path, { ...init, method: "POST" }).catch(cutOff);
  if (response.ok) return response;
  throw failure((await response.json().catch(cutOff)).error?.message);
}

/** Has the server download its model if need be, and load it. */
export const prepareRecognizer = async (): Promise<void> => void (await post("v1/recognizer"));

/** Sends audio to the server, and gives its words as they come. */
export async function* hear(audio: Blob, language: string, signal?: AbortSignal): AsyncGenerator<Heard> {
  const response = await post(`v1/transcribe?language=${language}`, { body: audio, signal });
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read().catch(cutOff); !part.done; part = await reader.read().catch(cutOff)) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() as string;
    for (const { error, ...heard } of lines.map((line: string) => JSON.parse(line))) {
      if (error) throw failure(error.message);
      yield heard;
    }
  }
}
