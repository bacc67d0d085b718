import { type Segment, unlessAborted, untilAborted } from "@medpunct/tagger";
import { isSamples } from "./audio/checks.js";
import { createPhraseCutter, type Phrase } from "./audio/cutter.js";
import { rounded } from "./audio/samples.js";
import { badOption, checkSegments, checkTypes, isRecognizer } from "./checks.js";
import { inRecordingTime, type Passage, samplesOf, secondsIn } from "./passage.js";
import { abortSignalOf, type RecognizeOptions, type Recognizer, SAMPLE_RATE } from "./recognizer.js";
import { isWordless, withUnheardMarked } from "./unheard.js";

/** Mono audio at 16 kHz, whole or in pieces of any size. */
export type Audio = Float32Array | AsyncIterable<Float32Array> | Iterable<Float32Array>;

export interface Progress {
  /** What was heard since the last, with the recording's own times. Speech that gave no words is `[inaudible]`. */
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
  if (!isRecognizer(recognizer)) throw badOption("Give transcribe a recogniser: an object with a recognize method.");
  checkTypes("string", { prompt: options.prompt, language: options.language });
  const signal = abortSignalOf(options.signal);
  const { longest = 28 } = recognizer;
  const cutter = createPhraseCutter({ sampleRate: SAMPLE_RATE, pause: PAUSE, longest });
  let count = 0;

  async function* phrases(): AsyncGenerator<Phrase> {
    for await (const samples of untilAborted(isSamples(audio) ? [audio] : audio, signal)) {
      signal?.throwIfAborted();
      yield* cutter.push(samples);
      count += samples.length;
    }
    yield* cutter.flush();
  }

  async function ask(passage: Passage): Promise<Segment[]> {
    signal?.throwIfAborted();
    const hearing = Promise.resolve(recognizer.recognize(samplesOf(passage), { ...options, signal }));
    return checkSegments(await unlessAborted(hearing, signal)).filter(
      ({ text }: Segment): boolean => !isWordless(text),
    );
  }

  const placed = (passage: Passage, segments: readonly Segment[]): Segment[] =>
    inRecordingTime(passage, withUnheardMarked(passage, segments));

  /** Phrases that give no words together are heard again in two halves. */
  async function hear(passage: Passage): Promise<Segment[]> {
    if (passage.length === 0) return [];
    const segments = await ask(passage);
    if (segments.length > 0 || passage.length === 1) return placed(passage, segments);
    const middle = Math.ceil(passage.length / 2);
    const [first, second] = [passage.slice(0, middle), passage.slice(middle)];
    return [...placed(first, await ask(first)), ...placed(second, await ask(second))];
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
