import type { Segment } from "@medpunct/tagger";
import { createPhraseCutter, type Phrase } from "./audio/cutter.js";
import { rounded } from "./audio/samples.js";
import { inRecordingTime, type Passage, samplesOf, secondsIn } from "./passage.js";
import { type RecognizeOptions, type Recognizer, SAMPLE_RATE } from "./recognizer.js";

/** Mono audio at 16 kHz, in pieces of any size. */
export type Audio = AsyncIterable<Float32Array> | Iterable<Float32Array>;

export interface Progress {
  /** What was heard since the last, with the recording's own times. */
  segments: Segment[];
  /** Seconds of the recording that are done. */
  done: number;
}

/** Seconds of silence at which a recording may be cut. No word holds so long a one. */
const PAUSE = 0.4;

/** Cuts audio at pauses, and recognises it a passage at a time, in constant memory. Silence is never sent. */
export async function* transcribe(
  recognizer: Recognizer,
  audio: Audio,
  options: RecognizeOptions = {},
): AsyncGenerator<Progress> {
  const { longest = 28 } = recognizer;
  const cutter = createPhraseCutter({ sampleRate: SAMPLE_RATE, pause: PAUSE, longest });
  let count = 0;

  async function* phrases(): AsyncGenerator<Phrase> {
    for await (const samples of audio) {
      options.signal?.throwIfAborted();
      count += samples.length;
      yield* cutter.push(samples);
    }
    yield* cutter.flush();
  }

  async function hear(passage: Passage): Promise<Segment[]> {
    options.signal?.throwIfAborted();
    const segments = passage.length > 0 ? await recognizer.recognize(samplesOf(passage), options) : [];
    return inRecordingTime(
      passage,
      segments.filter(({ text }: Segment): boolean => text.trim() !== ""),
    );
  }

  // A call costs Whisper the same for one second as for thirty, and context helps it, so phrases are packed.
  let passage: Phrase[] = [];
  for await (const phrase of phrases()) {
    if (passage.length > 0 && secondsIn([...passage, phrase]) > longest) {
      yield { segments: await hear(passage), done: rounded(phrase.startTime) };
      passage = [];
    }
    passage.push(phrase);
  }
  yield { segments: await hear(passage), done: rounded(count / SAMPLE_RATE) };
}
