import { mergeChannels, withText } from "../timing.js";
import type { Segment } from "../transcript.js";
import {
  inPhrase,
  type Json,
  lasting,
  listOf,
  partial,
  type Reading,
  rated,
  seconds,
  segment,
  type Vendor,
} from "./fields.js";

const EVENTS =
  /^(?:Metadata|SpeechStarted|UtteranceEnd|Connected|Configure(?:Success|Failure)|KeepAlive|Finalize|CloseStream)$/;

const wordsOf = (words: Json, channel?: string): Segment[] =>
  listOf(words).map((word: Json): Segment => {
    const text = word?.punctuated_word ?? word?.word;
    return rated(segment(text, seconds(word?.start), seconds(word?.end), channel ?? word?.speaker), word?.confidence);
  });

function readChannel(channel: Json, { start, duration, channel_index: index }: Json = {}): Segment[] {
  const best = channel?.alternatives?.[0];
  const name = index?.[1] > 1 ? `channel ${index[0] + 1}` : undefined;
  const whole = lasting(best?.transcript ?? "", start, duration, 1, name);
  return inPhrase(withText(whole, wordsOf(best?.words, name)), best?.confidence);
}

function readRecording(channels: Json[]): Segment[] {
  const words = channels.map((channel: Json) => readChannel(channel));
  // Each channel numbers its speakers from 0.
  return mergeChannels(words.length > 1 ? words.map((own) => own.map(({ speaker: _, ...word }) => word)) : words);
}

/** Flux sends a turn again and again as it grows. Even an eager end may be taken back. */
function readTurn(turn: Json): Reading {
  if (turn.event !== "EndOfTurn") return partial(turn.transcript);
  const whole = segment(turn.transcript, seconds(turn.audio_window_start), seconds(turn.audio_window_end));
  return withText(whole, wordsOf(turn.words));
}

/** A pre-recorded response, live results, or Flux's turns. */
export const deepgram: Vendor = {
  read(value) {
    if (Array.isArray(value.results?.channels)) return readRecording(value.results.channels);
    if (value.type === "TurnInfo") return readTurn(value);
    if (!Array.isArray(value.channel?.alternatives)) return EVENTS.test(value.type) ? [] : undefined;
    return value.is_final === false
      ? partial(value.channel.alternatives[0]?.transcript)
      : readChannel(value.channel, value);
  },
};
