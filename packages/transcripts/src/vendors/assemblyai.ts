import { withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import {
  failed,
  type Json,
  listOf,
  type Memory,
  partial,
  type Reading,
  seconds,
  segment,
  type VendorReader,
} from "./fields.js";

/** All its times are in milliseconds. */
const timed = (part: Json, speaker?: Json): Segment =>
  segment(part?.text, seconds(part?.start, 1000), seconds(part?.end, 1000), part?.speaker ?? part?.channel ?? speaker);

const wordsOf = (part: Json): Segment[] =>
  listOf(part?.words).length > 0 ? part.words.map((word: Json) => timed(word, part.speaker)) : [timed(part)];

function readTurn(turn: Json, memory: Memory): Reading {
  // With formatting on, a finished turn comes twice.
  if (turn.turn_order !== undefined && turn.turn_order === memory.turn) return [];
  if (!turn.end_of_turn) return partial(turn.transcript);
  memory.turn = turn.turn_order;
  return withTimes(
    segment(turn.transcript, undefined, undefined, turn.speaker_label),
    listOf(turn.words).map((word: Json) => timed(word)),
  );
}

/** A transcript, its utterances, sentences or paragraphs, or streaming messages of either version. */
export const readAssemblyAi: VendorReader = (value, memory) => {
  if ("end_of_turn" in value && "transcript" in value) return readTurn(value, memory);
  if (value.type === "Begin") memory.turn = undefined;
  if (
    /^(?:Begin|Termination|SessionBegins|SessionTerminated|SessionInformation)$/.test(value.type ?? value.message_type)
  )
    return [];
  if (value.message_type === "PartialTranscript") return partial(value.text);
  if (value.message_type === "FinalTranscript")
    return withTimes(
      segment(value.text),
      listOf(value.words).map((word: Json) => timed(word)),
    );
  const isJob = "audio_url" in value || "audio_duration" in value || ("status" in value && "id" in value);
  if (isJob && /^(?:error|queued|processing)$/.test(value.status)) failed("AssemblyAI");
  const parts = [value.utterances, value.sentences, value.paragraphs].find(
    (list: Json): boolean => typeof list?.[0]?.text === "string",
  );
  // Utterances keep each speaker's words together, where `words` mixes two channels.
  if (parts && (isJob || "confidence" in parts[0])) return parts.flatMap(wordsOf);
  if (isJob && Array.isArray(value.words)) return value.words.map((word: Json) => timed(word));
  const isWhole = [value.start, value.end].every(Number.isInteger) && typeof value.text === "string";
  // No speech is so slow that a word takes 30 seconds.
  const isUtterance = isWhole && "confidence" in value && (value.end - value.start) / value.text.split(" ").length > 30;
  return isUtterance ? wordsOf(value) : undefined;
};
