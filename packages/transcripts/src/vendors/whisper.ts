import type { Segment } from "../transcript.js";
import { type Json, listOf, seconds, segment, type VendorReader } from "./fields.js";

/** Whisper starts each word with a space. Where it does, a piece without one, as in `78` `-year`, goes on the last word. */
function joinPieces(pieces: readonly Segment[]): Segment[] {
  if (
    !pieces.some(({ text }): boolean => /^ [!-~]/.test(text)) ||
    pieces.some(({ text }): boolean => /[ぁ-ヿ一-鿿]/.test(text))
  )
    return [...pieces];
  const words: Segment[] = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    if (last && !/^\s/.test(piece.text))
      Object.assign(last, { text: last.text + piece.text, endTime: piece.endTime ?? last.endTime });
    else words.push(piece);
  }
  return words;
}

const timedWords = (words: Json[], speaker?: Json): Segment[] =>
  joinPieces(
    words.map((word) =>
      segment(word?.word ?? word?.text, seconds(word?.start), seconds(word?.end), word?.speaker ?? speaker),
    ),
  );

/** openai-whisper, its API's verbose JSON, whisper-timestamped and WhisperX. */
export const readWhisper: VendorReader = (value) => {
  if (typeof value.words?.[0]?.word === "string" && typeof value.text === "string") {
    // The API's words have no marks and no leading spaces, and sit beside the segments.
    return timedWords(value.words);
  }
  if (!Array.isArray(value.segments)) return undefined;
  return value.segments.flatMap((part: Json): Segment[] =>
    listOf(part?.words).length > 0
      ? timedWords(part.words, part.speaker)
      : [segment(part?.text, seconds(part?.start), seconds(part?.end), part?.speaker)],
  );
};

/** `whisper-cli -oj`, and `-ojf`, whose tokens give word times if they add up to the text. */
export const readWhisperCpp: VendorReader = (value) => {
  if (!Array.isArray(value.transcription)) return undefined;
  const timed = (part: Json, speaker: Json): Segment =>
    segment(part?.text, seconds(part?.offsets?.from, 1000), seconds(part?.offsets?.to, 1000), speaker);
  const pieces = value.transcription.flatMap((part: Json): Segment[] => {
    const tokens = listOf(part?.tokens).filter((token): boolean => !/^(?:\[_.*\]|<\|.*\|>)$/.test(token?.text));
    const isWhole =
      tokens.every((token) => token?.offsets) && tokens.map((token) => token.text).join("") === part?.text;
    return (isWhole ? tokens : [part]).map((piece: Json): Segment => timed(piece, part?.speaker));
  });
  return joinPieces(pieces);
};
