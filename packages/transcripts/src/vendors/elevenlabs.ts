import { mergeChannels, withText } from "../timing.js";
import type { Segment } from "../transcript.js";
import { fromLog, type Json, listOf, partial, type Reading, rated, seconds, segment, type Vendor } from "./fields.js";

/** The last three only say more of a transcript that has been committed. */
const EVENTS = /^(?:session_started|committed_transcript_entities|edited_transcript|redacted_transcript)$/;
/** How many transcripts may come between one and its repeat. */
const LAG = 16;

function wordsOf({ words, text }: Json): Segment[] {
  const said = listOf(words).filter((word: Json): boolean => word?.type !== "spacing");
  const timed = (word: Json): Segment =>
    segment(word?.text, seconds(word?.start), seconds(word?.end), word?.speaker_id ?? word?.speakerId);
  return withText(
    segment(text ?? ""),
    said.map((word: Json) => rated(timed(word), fromLog(word?.logprob))),
  );
}

const isTranscript = (part: Json): boolean => /^(?:word|spacing|audio_event)$/.test(listOf(part?.words)[0]?.type);

/** Scribe's transcript, of one channel or several, or its real-time messages. */
export function createElevenLabsReader(): Vendor {
  /** With timestamps on, each transcript comes twice, as two kinds of message. These have come once. */
  let single: { kind: string; text: string }[] = [];
  /** What has settled and is not committed yet. */
  let settled: Segment[] = [];

  function readCommitted(value: Json, kind: string): Reading {
    settled = [];
    const text = segment(value.text).text.trim();
    const first = single.findIndex((other): boolean => other.kind !== kind && other.text === text);
    single = first < 0 ? [...single.slice(-LAG), { kind, text }] : single.slice(first + 1);
    return first < 0 ? wordsOf(value) : [];
  }

  return {
    read(value) {
      const kind = value.message_type ?? value.messageType;
      if (EVENTS.test(kind) || kind === "final_transcript_with_timestamps") return [];
      if (kind === "final_transcript") settled.push(...wordsOf(value));
      if (kind === "partial_transcript" || kind === "final_transcript") return partial(value.text);
      if (/^committed_transcript/.test(kind)) return readCommitted(value, kind);
      if (listOf(value.transcripts).some(isTranscript)) return mergeChannels(value.transcripts.map(wordsOf));
      return isTranscript(value) ? wordsOf(value) : undefined;
    },
    finish: () => settled,
  };
}
