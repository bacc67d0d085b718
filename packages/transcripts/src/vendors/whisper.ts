import { fillTimes, joinPieces, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { inPhrase, type Json, listOf, rated, seconds, segment, type VendorReader } from "./fields.js";

const timed = (part: Json, text: Json, speaker?: Json): Segment =>
  segment(text, seconds(part?.start), seconds(part?.end), part?.speaker ?? speaker);

const timedWords = (words: Json[], speaker?: Json): Segment[] =>
  joinPieces(
    words.map((word) =>
      rated(timed(word, word?.word ?? word?.text, speaker), word?.probability ?? word?.confidence ?? word?.score),
    ),
  );

/** openai-whisper, its API's verbose JSON, whisper-timestamped and WhisperX. */
export const readWhisper: VendorReader = (value) => {
  // The API's words lack marks and symbols, and cut "3,000" in two.
  if (typeof value.words?.[0]?.word === "string" && typeof value.text === "string")
    return withTimes(segment(value.text), timedWords(value.words));
  if (!Array.isArray(value.segments)) return undefined;
  return value.segments.flatMap((part: Json): Segment[] =>
    inPhrase(
      listOf(part?.words).length > 0
        ? fillTimes(timedWords(part.words, part.speaker), timed(part, ""))
        : [timed(part, part?.text)],
      Math.exp(part?.avg_logprob ?? Number.NaN),
      part?.no_speech_prob,
    ),
  );
};

/** `whisper-cli -oj`, and `-ojf`, whose tokens give word times if they add up to the text. */
export const readWhisperCpp: VendorReader = (value) => {
  if (!Array.isArray(value.transcription)) return undefined;
  let turn = value.transcription.some((part: Json): boolean => part?.speaker_turn_next) ? 1 : 0;
  const pieces = value.transcription.flatMap((part: Json): Segment[] => {
    const tokens = listOf(part?.tokens).filter((token): boolean => !/^(?:\[_.*\]|<\|.*\|>)$/.test(token?.text));
    const isWhole =
      tokens.every((token) => token?.offsets) && tokens.map((token) => token.text).join("") === part?.text;
    const speaker = part?.speaker ?? (turn ? `turn ${turn}` : undefined);
    if (part?.speaker_turn_next) turn++;
    return (isWhole ? tokens : [part]).map(
      (piece: Json): Segment =>
        segment(
          piece?.text?.replace(" [SPEAKER_TURN]", ""),
          seconds(piece?.offsets?.from, 1000),
          seconds(piece?.offsets?.to, 1000),
          speaker,
        ),
    );
  });
  return joinPieces(pieces);
};
