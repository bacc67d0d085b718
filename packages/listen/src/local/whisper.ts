import type { AutomaticSpeechRecognitionPipeline } from "@huggingface/transformers";
import type { Segment } from "@medpunct/tagger";
import { findLull } from "../audio/speech.js";
import { isMadeUp } from "../made-up.js";
import { type RecognizeOptions, type Recognizer, SAMPLE_RATE } from "../recognizer.js";
import type { Token } from "./whisper-choice.js";
import { runWhisper } from "./whisper-tokens.js";

/** The text between two timestamps. One that was cut off has no end. */
interface Stretch {
  tokens: Token[];
  start: number;
  end?: number;
}

function stretchesOf(tokens: readonly Token[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const token of tokens) {
    const open = stretches.at(-1);
    if (token.time === undefined) open?.tokens.push(token);
    else if (open && open.end === undefined) open.end = token.time;
    else stretches.push({ tokens: [], start: token.time });
  }
  return stretches;
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Seconds of audio that are worth a pass of their own. */
const SHORTEST = 1;
/** Audio of fewer seconds than this is not halved. */
const SHORTEST_HALVED = 6;

/** A passage holds no long silence, so this many seconds with no text, or with under a token a second, were skipped. */
const SKIPPED = { gap: 2.5, sparse: 6 };

/** Whisper may pass over whole sentences, above all where they resemble each other. */
function skipsSpeech(stretches: readonly Stretch[], seconds: number): boolean {
  const ends = [0, ...stretches.map(({ end = seconds }: Stretch): number => end)];
  const starts = [...stretches.map(({ start }: Stretch): number => start), seconds];
  const isSparse = ({ tokens, start, end = start }: Stretch): boolean =>
    end - start > Math.max(SKIPPED.sparse, tokens.length);
  return starts.some((start: number, i: number): boolean => start - ends[i] > SKIPPED.gap) || stretches.some(isSparse);
}

/** Whisper, with a prompt. Each word has its own confidence, and the times of the phrase that it is in. */
export function createWhisper(parts: AutomaticSpeechRecognitionPipeline): Recognizer {
  const textOf = (tokens: readonly Token[]): string =>
    parts.tokenizer.decode(
      tokens.map(({ id }: Token): number => id),
      { skip_special_tokens: true, clean_up_tokenization_spaces: false },
    );

  function wordsOf(tokens: readonly Token[]): Segment[] {
    const words: Token[][] = [];
    for (const token of tokens)
      if (words.length === 0 || textOf([token]).startsWith(" ")) words.push([token]);
      else words[words.length - 1].push(token);
    return words.map((word: Token[]): Segment => {
      // Doubt about a comma is none about the word.
      const spelled = word.filter((token: Token): boolean => !/^\s*\p{P}+$/u.test(textOf([token])));
      const confidence = mean((spelled.length > 0 ? spelled : word).map(({ probability }) => probability));
      return { text: textOf(word).trim(), confidence };
    });
  }

  /** `offset`: the seconds of the passage that come before these samples. */
  async function hear(samples: Float32Array, offset: number, options: RecognizeOptions): Promise<Segment[]> {
    const seconds = samples.length / SAMPLE_RATE;
    const { tokens, noSpeech, isBroken } = await runWhisper(parts, samples, options.language ?? "en", options.prompt);
    const phraseConfidence = Math.exp(mean(tokens.map(({ probability }: Token): number => Math.log(probability))));
    if (isMadeUp({ noSpeech, phraseConfidence })) return [];
    const hearPart = (from: number, to: number, prompt?: string): Promise<Segment[]> =>
      hear(samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE), offset + from, { ...options, prompt });
    const stretches = stretchesOf(tokens);
    // A loop or a skip loses speech, and seldom comes back once the audio is cut another way.
    if ((isBroken || skipsSpeech(stretches, seconds)) && seconds >= SHORTEST_HALVED) {
      const middle = findLull(samples, SAMPLE_RATE);
      return [...(await hearPart(0, middle)), ...(await hearPart(middle, seconds))];
    }
    // Whisper says that there is more to come by opening a stretch and not closing it.
    const [finished, last] = [stretches.at(-2)?.end ?? 0, stretches.at(-1)];
    const hasMore = last?.end === undefined && finished > 0 && seconds - finished >= SHORTEST;
    const words = stretches.slice(0, hasMore ? -1 : undefined).flatMap(({ tokens: own, start, end = seconds }) => {
      const heard = { startTime: offset + start, endTime: offset + end, phraseConfidence, noSpeech };
      return wordsOf(own).map((word: Segment): Segment => ({ ...word, ...heard }));
    });
    return hasMore ? [...words, ...(await hearPart(finished, seconds, options.prompt))] : words;
  }

  return { recognize: (samples, options = {}) => hear(samples, 0, options) };
}
