import { mergeChannels } from "../timing.js";
import type { Segment } from "../transcript.js";
import { type Json, lasting, listOf, partial, rated, seconds, segment, type VendorReader } from "./fields.js";

function readChannel(channel: Json, { start, duration, channel_index: index }: Json = {}): Segment[] {
  const best = channel?.alternatives?.[0];
  const name = index?.[1] > 1 ? `channel ${index[0] + 1}` : undefined;
  if (listOf(best?.words).length === 0) return [lasting(best?.transcript ?? "", start, duration, 1, name)];
  return best.words.map((word: Json) =>
    rated(
      segment(word?.punctuated_word ?? word?.word, seconds(word?.start), seconds(word?.end), name ?? word?.speaker),
      word?.confidence,
    ),
  );
}

/** A pre-recorded response, or live messages. */
export const readDeepgram: VendorReader = (value) => {
  if (Array.isArray(value.results?.channels)) {
    const channels: Segment[][] = value.results.channels.map((channel: Json) => readChannel(channel));
    // Each channel numbers its speakers from 0.
    return mergeChannels(
      channels.length > 1 ? channels.map((words) => words.map(({ speaker: _, ...word }) => word)) : channels,
    );
  }
  if (Array.isArray(value.channel?.alternatives))
    return value.is_final === false
      ? partial(value.channel.alternatives[0]?.transcript)
      : readChannel(value.channel, value);
  return ["Metadata", "SpeechStarted", "UtteranceEnd"].includes(value.type) ? [] : undefined;
};
