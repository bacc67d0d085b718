import { mergeByChannel, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { inPhrase, type Json, lasting, listOf, partial, rated, type Vendor } from "./fields.js";
import { failed } from "./messages.js";

/** A tick is 100 nanoseconds. */
const TICKS = 1e7;
/** Success, and the ways of hearing nothing, by name and by the SDK's number. Any other status is a failure. */
const NO_FAILURE = /^(?:Success|NoMatch|InitialSilenceTimeout|BabbleTimeout|EndOfDictation|[01235])$/i;
/** All that a message has when it only says that a turn or speech has begun or ended. */
const EVENT_KEYS = /^(?:Offset|context)$/;

function timed(part: Json, text: Json, speaker?: Json): Segment {
  if (part?.offsetInTicks === undefined && part?.offsetMilliseconds !== undefined)
    return lasting(text, part.offsetMilliseconds, part.durationMilliseconds, 1000, speaker);
  return lasting(text, part?.offsetInTicks ?? part?.Offset, part?.durationInTicks ?? part?.Duration, TICKS, speaker);
}

const wordsOf = (words: Json): Segment[] =>
  listOf(words).map((word: Json): Segment => {
    const text = word?.displayText ?? word?.word ?? word?.Word ?? word?.text;
    return rated(timed(word, text), word?.confidence ?? word?.Confidence);
  });

function readPhrase(phrase: Json): Segment[] {
  if (!NO_FAILURE.test(phrase?.recognitionStatus ?? "Success")) failed();
  const best = phrase?.nBest?.[0] ?? phrase;
  const text = best?.display || best?.text || best?.lexical || "";
  const whole = timed(phrase, text, phrase?.speaker ?? best?.speaker);
  return inPhrase(withTimes(whole, wordsOf(best?.displayWords ?? best?.words)), best?.confidence);
}

function readResult(result: Json): Segment[] {
  if (!NO_FAILURE.test(result.RecognitionStatus)) failed();
  const best = result.NBest?.[0];
  const text = result.DisplayText || best?.Display || best?.DisplayText || result.Text || best?.Lexical || "";
  const whole = timed(result, text, result.SpeakerId === "Unknown" ? undefined : result.SpeakerId);
  return inPhrase(withTimes(whole, wordsOf(best?.DisplayWords ?? best?.Words)), best?.Confidence);
}

/** Batch and fast transcription, and real-time results in the simple or the detailed form. */
export const azure: Vendor = {
  read(value) {
    const phrases = listOf(value.recognizedPhrases ?? value.phrases);
    const combined = value.combinedRecognizedPhrases ?? value.combinedPhrases;
    if (Array.isArray(value.recognizedPhrases ?? combined)) {
      const parts = phrases.length > 0 ? phrases : listOf(combined);
      return mergeByChannel(parts.map((phrase: Json) => [phrase?.channel, readPhrase(phrase)]));
    }
    if ("RecognitionStatus" in value) return readResult(value);
    if ("Offset" in value && typeof value.Text === "string") return partial(value.Text);
    const keys = Object.keys(value);
    return keys.length === 1 && EVENT_KEYS.test(keys[0]) && typeof value[keys[0]] !== "string" ? [] : undefined;
  },
  textOf: (value) =>
    listOf(value.combinedRecognizedPhrases ?? value.combinedPhrases)
      .map((channel: Json) => channel?.display ?? channel?.text)
      .join(" "),
};
