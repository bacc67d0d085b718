import { createPhraseCutter, encodeWav, levelOf, type Phrase } from "@medpunct/listen/phrases";
import { MedpunctError } from "@medpunct/tagger";

/** Milliseconds that it goes on listening after Stop, since the last word is still on its way from the microphone. */
const LINGER = 300;
/** Milliseconds that a stalled audio thread is waited for. */
const PATIENCE = 1000;

/** Why the browser gave no microphone, by the name of its error. */
const REFUSALS: Readonly<Record<string, string>> = {
  NotAllowedError:
    "The browser was not allowed to use the microphone. Allow it for this page, beside the address, and press Dictate again.",
  NotFoundError: "No microphone was found. Plug one in, and press Dictate again.",
  NotReadableError: "The microphone is in use by another program. Close that, and press Dictate again.",
};
const NO_MICROPHONE = "This browser gives the page no microphone. Use an up-to-date one, or open a recording.";

/** What was said between two pauses, and when it began, in seconds from the microphone's opening. */
export interface Utterance {
  readonly clip: Blob;
  readonly startTime: number;
}

export interface MicrophoneEvents {
  /** Loudness, from 0 to 1. */
  level(level: number): void;
  said(utterance: Utterance): void;
  /** It was unplugged, or its permission taken away. */
  lost(): void;
}

async function openStream(): Promise<MediaStream> {
  try {
    // What suits a call harms recognition.
    const audio = { channelCount: 1, echoCancellation: false, noiseSuppression: false };
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    throw new MedpunctError("NO_RUNTIME", REFUSALS[(error as Error).name] ?? NO_MICROPHONE);
  }
}

const wait = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/** Listens, and cuts what it hears at pauses. Resolves with a function that stops it, and gives the last phrase first. */
export async function openMicrophone({ level, said, lost }: MicrophoneEvents): Promise<() => Promise<void>> {
  const context = new AudioContext();
  const stream = await context.audioWorklet
    .addModule("capture.js")
    .then(openStream)
    .catch(async (error: unknown): Promise<never> => {
      await context.close();
      throw error;
    });
  const { sampleRate } = context;
  const cutter = createPhraseCutter({ sampleRate });
  const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  const give = ({ samples, startTime }: Phrase): void =>
    said({ clip: new Blob([encodeWav(samples, sampleRate)], { type: "audio/wav" }), startTime });

  const drained = new Promise<void>((resolve): void => {
    capture.port.onmessage = ({ data }: MessageEvent<Float32Array | null>): void => {
      if (!data) resolve();
      else if (data.length > 0) {
        level(levelOf(data));
        cutter.push(data).forEach(give);
      }
    };
  });
  // It puts out silence, but some browsers run only what leads to the speakers.
  context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
  for (const track of stream.getTracks()) track.addEventListener("ended", lost);

  return async (): Promise<void> => {
    await wait(LINGER);
    capture.port.postMessage(null);
    await Promise.race([drained, wait(PATIENCE)]);
    capture.port.close();
    for (const track of stream.getTracks()) track.stop();
    cutter.flush().forEach(give);
    await context.close();
  };
}
