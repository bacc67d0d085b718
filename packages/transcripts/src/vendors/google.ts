import { mergeByChannel } from "../timing.js";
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

/** The first of these fields, in camel case as the REST API has it or in snake case as Python's client does. */
const field = (object: Json, ...names: string[]): Json =>
  names
    .flatMap((name: string) => [
      object?.[name],
      object?.[name.replace(/[A-Z]/g, (letter: string) => `_${letter.toLowerCase()}`)],
    ])
    .find((value) => value !== undefined && value !== null);

function readResult(result: Json, memory: Memory): Segment[] {
  const best = result?.alternatives?.[0];
  const channel = field(result, "channelTag") || undefined;
  const [from = 0, to] = [memory.endTime, seconds(field(result, "resultEndTime", "resultEndOffset"))];
  memory.endTime = to;
  if (listOf(best?.words).length === 0)
    return best?.transcript ? [segment(best.transcript, to === undefined ? to : Math.min(from, to), to, channel)] : [];
  return best.words.map((word: Json): Segment => {
    const end = field(word, "endTime", "endOffset");
    // A time of zero is left out, as protocol buffers leave out every default.
    return segment(
      word?.word,
      seconds(field(word, "startTime", "startOffset") ?? (end && 0)),
      seconds(end),
      field(word, "speakerLabel") || field(word, "speakerTag") || channel,
    );
  });
}

function readResults(results: Json[], memory: Memory): Reading {
  const final = results.filter((result: Json): boolean => field(result, "isFinal") ?? !(result.stability > 0));
  if (final.length === 0 && results.length > 0)
    return partial(results.map((result: Json) => result.alternatives?.[0]?.transcript ?? "").join(""));
  const parts = final.map((result: Json) => [field(result, "channelTag") || 1, readResult(result, memory)] as const);
  // With diarisation, version 1 repeats every word in a last result, this time with its speaker.
  const last: Segment[] = parts.at(-1)?.[1] ?? [];
  const earlier: Segment[] = parts.slice(0, -1).flatMap(([, segments]) => segments);
  const lettersOf = (segments: Segment[]): string =>
    segments.map(({ text }) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "")).join("");
  const isDiarised = listOf(final.at(-1)?.alternatives?.[0]?.words).some(
    (word: Json) => field(word, "speakerLabel") || field(word, "speakerTag"),
  );
  const startsOver = (last[0]?.startTime ?? 0) <= (earlier[0]?.endTime ?? 0);
  return isDiarised && startsOver && lettersOf(last).startsWith(lettersOf(earlier)) ? last : mergeByChannel(parts);
}

/** One file of a version 2 batch. Each opens a paragraph. */
function readFile(file: Json, i: number): Segment[] {
  const transcript = field(file, "inlineResult")?.transcript ?? file?.transcript;
  const reading = transcript && !file.error?.code ? readResults(listOf(transcript.results), {}) : failed("Google");
  return listOf(reading).map(
    (own: Segment, k: number): Segment => (i > 0 && k === 0 ? { ...own, text: `\n\n${own.text}` } : own),
  );
}

/** Cloud Speech-to-Text, versions 1 and 2: responses, operations, batches and streams. */
export const readGoogle: VendorReader = (value, memory) => {
  const response = value.response ?? value;
  const { results } = response;
  const isResult = (result: Json): boolean =>
    Array.isArray(result?.alternatives) || field(result, "resultEndTime", "resultEndOffset") !== undefined;
  const isOwn =
    field(response, "speechEventType", "totalBilledTime", "totalBilledDuration") !== undefined ||
    field(response.metadata, "totalBilledDuration") !== undefined;
  if (Array.isArray(results))
    return results.every(isResult) && !("message" in value) ? readResults(results, memory) : undefined;
  const files: Json[] = Object.values(Object(results));
  if (
    files.length > 0 &&
    files.every((file: Json) => field(file, "inlineResult", "transcript", "cloudStorageResult", "error") !== undefined)
  )
    return files.flatMap(readFile);
  return isOwn && !results ? [] : undefined;
};
