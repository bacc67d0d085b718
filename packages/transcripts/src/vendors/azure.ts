import { mergeByChannel, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { failed, type Json, lasting, listOf, partial, type VendorReader } from "./fields.js";

/** A tick is 100 nanoseconds. */
const TICKS = 1e7;

function timed(part: Json, text: Json, speaker?: Json): Segment {
  if (part?.offsetInTicks === undefined && part?.offsetMilliseconds !== undefined)
    return lasting(text, part.offsetMilliseconds, part.durationMilliseconds, 1000, speaker);
  return lasting(text, part?.offsetInTicks ?? part?.Offset, part?.durationInTicks ?? part?.Duration, TICKS, speaker);
}

const wordsOf = (words: Json): Segment[] =>
  listOf(words).map((word: Json) => timed(word, word?.displayText ?? word?.word ?? word?.Word ?? word?.text));

function readPhrase(phrase: Json): Segment[] {
  if (phrase?.recognitionStatus && phrase.recognitionStatus !== "Success" && !phrase.nBest?.[0]) return [];
  const best = phrase?.nBest?.[0] ?? phrase;
  return withTimes(
    timed(phrase, best?.display ?? best?.text, phrase?.speaker ?? best?.speaker),
    wordsOf(best?.displayWords ?? best?.words),
  );
}

/** Batch and fast transcription, and real-time results in the simple or the detailed form. */
export const readAzure: VendorReader = (value) => {
  const phrases = value.recognizedPhrases ?? ("combinedPhrases" in value ? value.phrases : undefined);
  if (Array.isArray(phrases))
    return mergeByChannel(phrases.map((phrase: Json) => [phrase?.channel, readPhrase(phrase)]));
  if (typeof value.RecognitionStatus !== "string")
    return "Offset" in value && typeof value.Text === "string" ? partial(value.Text) : undefined;
  if (value.RecognitionStatus === "Error") failed("Azure");
  const best = value.NBest?.[0];
  return withTimes(
    timed(value, value.DisplayText ?? best?.Display ?? "", value.SpeakerId === "Unknown" ? undefined : value.SpeakerId),
    wordsOf(best?.DisplayWords ?? best?.Words),
  );
};
