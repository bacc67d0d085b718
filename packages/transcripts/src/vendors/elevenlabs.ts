import { mergeChannels } from "../timing.js";
import type { Segment } from "../transcript.js";
import { type Json, listOf, partial, seconds, segment, type VendorReader } from "./fields.js";

function wordsOf({ words, text }: Json): Segment[] {
  const said = listOf(words).filter((word: Json): boolean => word?.type !== "spacing");
  return said.length > 0
    ? said.map((word: Json) => segment(word?.text, seconds(word?.start), seconds(word?.end), word?.speaker_id))
    : [segment(text)];
}

/** Scribe's transcript, of one channel or several, or its real-time messages. */
export const readElevenLabs: VendorReader = (value, memory) => {
  if (value.message_type === "session_started") return [];
  if (value.message_type === "partial_transcript") return partial(value.text);
  if (/^committed_transcript/.test(value.message_type)) {
    // With timestamps on, a transcript comes again with them.
    const isRepeat = value.message_type !== "committed_transcript" && memory.turn === value.text;
    memory.turn = value.message_type === "committed_transcript" ? value.text : undefined;
    return isRepeat ? [] : wordsOf(value);
  }
  const isOwn = (part: Json): boolean =>
    Array.isArray(part?.words) && /^(?:word|spacing|audio_event)$/.test(part.words[0]?.type);
  if (listOf(value.transcripts).some(isOwn)) return mergeChannels(value.transcripts.map(wordsOf));
  return isOwn(value) ? wordsOf(value) : undefined;
};
