import type { Segment } from "../transcript.js";
import { type Json, listOf, seconds, segment, type VendorReader } from "./fields.js";

function readResult(result: Json): Segment[] {
  const best = result?.alternatives?.[0];
  const channel = result?.channelTag ?? result?.channel_tag;
  if (listOf(best?.words).length === 0)
    return best?.transcript ? [segment(best.transcript, undefined, undefined, channel || undefined)] : [];
  return best.words.map((word: Json): Segment => {
    const start = word?.startTime ?? word?.start_time ?? word?.startOffset ?? word?.start_offset;
    const end = word?.endTime ?? word?.end_time ?? word?.endOffset ?? word?.end_offset;
    const speaker =
      word?.speakerLabel || word?.speaker_label || word?.speakerTag || word?.speaker_tag || channel || undefined;
    // A time of zero is left out, as protocol buffers leave out every default.
    return segment(word?.word, seconds(start ?? (end && 0)), seconds(end), speaker);
  });
}

/** Cloud Speech-to-Text, versions 1 and 2. Interim results give nothing. */
export const readGoogle: VendorReader = (value) => {
  const { results } = value.response ?? value;
  const isResult = (result: Json): boolean =>
    Array.isArray(result?.alternatives) || "resultEndTime" in Object(result) || "resultEndOffset" in Object(result);
  if (!Array.isArray(results) || !results.every(isResult)) return undefined;
  const parts = results
    .filter((result: Json): boolean => result.isFinal !== false && !(result.stability > 0))
    .map(readResult);
  // With diarisation, version 1 repeats every word in a last result, this time with its speaker.
  const last: Segment[] = parts.at(-1) ?? [];
  const earlier: Segment[] = parts.slice(0, -1).flat();
  const lettersOf = (segments: Segment[]): string =>
    segments.map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")).join("");
  const startsOver = (earlier[0]?.startTime ?? last[0]?.startTime) === last[0]?.startTime;
  return last[0]?.speaker && startsOver && lettersOf(last).startsWith(lettersOf(earlier)) ? last : parts.flat();
};
