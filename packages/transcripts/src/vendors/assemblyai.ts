import { withText, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { inPhrase, type Json, listOf, partial, type Reading, rated, seconds, segment, type Vendor } from "./fields.js";

const EVENTS =
  /^(?:Begin|Termination|Heartbeat|Warning|Silence|SpeechStarted|SpeakerRevision|LLMGatewayResponse|Session(?:Begins|Terminated|Information))$/;

/** All its times are in milliseconds. */
const timed = (part: Json): Segment =>
  segment(part?.text, seconds(part?.start, 1000), seconds(part?.end, 1000), part?.speaker ?? part?.channel);

const wordsOf = (part: Json): Segment[] =>
  listOf(part?.words).map((word: Json) => rated(timed(word), word?.confidence));

const readUtterance = (part: Json): Segment[] => inPhrase(withText(timed(part), wordsOf(part)), part?.confidence);

/** A transcript, or its utterances, sentences or paragraphs. */
function readJob(value: Json): Reading | undefined {
  const isJob = "audio_url" in value || "audio_duration" in value || ("status" in value && "id" in value);
  const parts = [value.utterances, value.sentences, value.paragraphs].find(
    (list: Json): boolean => typeof list?.[0]?.text === "string",
  );
  // Utterances keep each speaker's words together, where `words` mixes two channels.
  if (parts && (isJob || "confidence" in parts[0])) return parts.flatMap(readUtterance);
  if (isJob && Array.isArray(value.words)) return withText(segment(value.text ?? ""), wordsOf(value));
  const isWhole = [value.start, value.end].every(Number.isInteger) && typeof value.text === "string";
  // No speech is so slow that a word takes 30 seconds.
  const isUtterance = isWhole && "confidence" in value && (value.end - value.start) / value.text.split(" ").length > 30;
  return isUtterance ? readUtterance(value) : undefined;
}

/** A transcript, or streaming messages of either version. */
export function createAssemblyAiReader(): Vendor {
  let lastTurn: unknown;

  function readTurn(turn: Json): Reading {
    // With formatting on, a finished turn comes twice.
    if (turn.turn_order !== undefined && turn.turn_order === lastTurn) return [];
    if (!turn.end_of_turn) return partial(turn.transcript);
    const words = withTimes(segment(turn.transcript, undefined, undefined, turn.speaker_label), wordsOf(turn));
    if (words.some(({ text }) => text.trim())) lastTurn = turn.turn_order;
    return words;
  }

  return {
    read(value) {
      if ("end_of_turn" in value && "transcript" in value) return readTurn(value);
      if (value.type === "Begin") lastTurn = undefined;
      if (EVENTS.test(value.type ?? value.message_type)) return [];
      if (value.message_type === "PartialTranscript") return partial(value.text);
      if (value.message_type !== "FinalTranscript") return readJob(value);
      const whole = segment(value.text, seconds(value.audio_start, 1000), seconds(value.audio_end, 1000));
      return inPhrase(withTimes(whole, wordsOf(value)), value.confidence);
    },
    textOf: ({ utterances, text }) => utterances && text,
  };
}
