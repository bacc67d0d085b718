import type { Segment } from "../transcript.js";
import { type Json, listOf, mergeChannels, seconds, segment, type VendorReader } from "./fields.js";

function readChannel(channel: Json): Segment[] {
  const best = channel?.alternatives?.[0];
  if (listOf(best?.words).length === 0) return [segment(best?.transcript ?? "")];
  return best.words.map((word: Json) =>
    segment(word?.punctuated_word ?? word?.word, seconds(word?.start), seconds(word?.end), word?.speaker),
  );
}

/** A pre-recorded response, or live messages, of which only final results give words. */
export const readDeepgram: VendorReader = (value) => {
  if (Array.isArray(value.results?.channels)) return mergeChannels(value.results.channels.map(readChannel));
  if (Array.isArray(value.channel?.alternatives)) return value.is_final === false ? [] : readChannel(value.channel);
  return ["Metadata", "SpeechStarted", "UtteranceEnd"].includes(value.type) ? [] : undefined;
};
