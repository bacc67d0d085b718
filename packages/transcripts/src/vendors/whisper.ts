import { fillTimes, joinPieces, lacksText, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { fromLog, inPhrase, type Json, listOf, rated, seconds, segment, type Vendor } from "./fields.js";

const timed = (part: Json, text: Json, speaker?: Json): Segment =>
  segment(text, seconds(part?.start), seconds(part?.end), part?.speaker ?? speaker);

const timedWords = (words: Json, speaker?: Json): Segment[] =>
  joinPieces(
    listOf(words).map((word: Json): Segment => {
      const confidence = word?.probability ?? word?.confidence ?? word?.score;
      return rated(timed(word, word?.word ?? word?.text, speaker), confidence);
    }),
  );

const inSegment = (words: Segment[], part: Json): Segment[] =>
  inPhrase(words, fromLog(part?.avg_logprob) ?? part?.confidence, part?.no_speech_prob);

function readSegment(part: Json): Segment[] {
  const words = timedWords(part?.words, part?.speaker);
  const whole = timed(part, words.length > 0 ? (part.text ?? "") : part?.text);
  // An aligner leaves out the words that it cannot place.
  const isComplete = words.length > 0 && !lacksText(words, whole.text);
  return inSegment(isComplete ? fillTimes(words, whole) : withTimes(whole, words), part);
}

/** The API's words stand apart from its segments, lack marks and symbols, and cut "3,000" in two. */
function readApiWords({ text, words, segments }: Json): Segment[] {
  const parts = listOf(segments);
  let at = 0;
  return withTimes(segment(text), timedWords(words)).flatMap((word: Segment): Segment[] => {
    while (at + 1 < parts.length && parts[at + 1]?.start <= (word.startTime ?? 0)) at++;
    return inSegment([word], parts[at]);
  });
}

/** A diarised result's whole text may open each line with its speaker: "A: Any pain?". */
function withoutSpeakers(text: string, parts: readonly Json[]): string {
  const speakers = new Set(parts.map((part: Json) => part?.speaker));
  return text.replace(/^ *([^:\n]+): /gm, (label: string, name: string): string => (speakers.has(name) ? "" : label));
}

/** openai-whisper, its API's verbose JSON, whisper-timestamped, WhisperX, and the chunks of Hugging Face's pipeline. */
export const whisper: Vendor = {
  read(value) {
    if (typeof value.words?.[0]?.word === "string" && typeof value.text === "string")
      return "avg_logprob" in value ? readSegment(value) : readApiWords(value);
    if (typeof value.text === "string" && "avg_logprob" in value) return readSegment(value);
    if (Array.isArray(value.chunks?.[0]?.timestamp)) {
      const parts = value.chunks.map((chunk: Json) => ({
        ...chunk,
        start: chunk?.timestamp?.[0],
        end: chunk?.timestamp?.[1],
      }));
      return withTimes(segment(value.text ?? ""), timedWords(parts));
    }
    if (!Array.isArray(value.segments)) return undefined;
    return value.segments.length > 0 ? value.segments.flatMap(readSegment) : [segment(value.text ?? "")];
  },
  textOf: ({ text, segments }) => (typeof text === "string" ? withoutSpeakers(text, listOf(segments)) : text),
};

function piecesOf(part: Json, speaker?: Json): Segment[] {
  const tokens = listOf(part?.tokens).filter((token): boolean => !/^(?:\[_.*\]|<\|.*\|>)$/.test(token?.text));
  const isWhole = tokens.every((token) => token?.offsets) && tokens.map((token) => token.text).join("") === part?.text;
  return (isWhole ? tokens : [part]).map((piece: Json): Segment => {
    const [start, end] = [piece?.offsets?.from, piece?.offsets?.to].map((time: Json) => seconds(time, 1000));
    return rated(segment(piece?.text?.replace(" [SPEAKER_TURN]", ""), start, end, speaker), piece.p);
  });
}

/** `whisper-cli -oj`, and `-ojf`, whose tokens give word times if they add up to the text. */
export const whisperCpp: Vendor = {
  read({ transcription: parts }) {
    if (!Array.isArray(parts)) return undefined;
    let turn = parts.some((part: Json): boolean => part?.speaker_turn_next) ? 1 : 0;
    const pieces = parts.flatMap((part: Json): Segment[] => {
      const speaker = part?.speaker ?? (turn ? `turn ${turn}` : undefined);
      if (part?.speaker_turn_next) turn++;
      return piecesOf(part, speaker);
    });
    return joinPieces(pieces);
  },
};
