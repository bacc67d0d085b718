import { mergeByChannel, mergeChannels, withText, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import {
  attachMarks,
  type Json,
  listOf,
  partial,
  type Reading,
  rated,
  seconds,
  segment,
  type Vendor,
} from "./fields.js";

function readBatch({ items, speaker_labels: labels, channel_labels: split, transcripts }: Json): Segment[] {
  if (listOf(items).length === 0 && split)
    return mergeChannels(listOf(split.channels).map((own) => readBatch({ items: own?.items })));
  if (listOf(items).length === 0) return listOf(transcripts).map((whole: Json): Segment => segment(whole?.transcript));
  const turns = listOf(labels?.segments).flatMap((turn: Json): Json[] => listOf(turn?.items));
  const speakers = new Map(turns.map((item: Json) => [item?.start_time, item?.speaker_label]));
  const wordsOf = (own: Json[]): Segment[] =>
    attachMarks(
      own.map((item: Json) => {
        const speaker = item?.speaker_label ?? speakers.get(item?.start_time) ?? item?.channel_label;
        const { content, confidence } = item?.alternatives?.[0] ?? {};
        return [
          item?.type === "punctuation",
          rated(segment(content, seconds(item?.start_time), seconds(item?.end_time), speaker), confidence),
        ];
      }),
    );
  let channel: Json;
  const channels: Json[] = items.map((item: Json): Json => {
    channel = item?.channel_label ?? channel;
    return channel;
  });
  return mergeByChannel(
    [...new Set(channels)].map((own) => [own, wordsOf(items.filter((_: Json, i: number) => channels[i] === own))]),
  );
}

function readStreamed(result: Json): Segment[] {
  const best = result?.Alternatives?.[0];
  if (!best) return [];
  const whole = segment(best.Transcript ?? "", seconds(result.StartTime), seconds(result.EndTime), result.ChannelId);
  const items = listOf(best.Items).filter((item: Json): boolean => item?.Type !== "speaker-change");
  const words = attachMarks(
    items.map((item: Json) => [
      item?.Type === "punctuation",
      rated(
        segment(item?.Content, seconds(item?.StartTime), seconds(item?.EndTime), item?.Speaker ?? result.ChannelId),
        item.Confidence,
      ),
    ]),
  );
  return withText(whole, words);
}

function readResults(results: Json[]): Reading {
  const final = results.filter((result: Json): boolean => !result?.IsPartial);
  return final.length > 0 || results.length === 0
    ? final.flatMap(readStreamed)
    : partial(results[0].Alternatives?.[0]?.Transcript);
}

/** Transcribe and Transcribe Medical: a batch job, or streamed results. */
export const amazon: Vendor = {
  read(value) {
    if (Array.isArray(value.results?.items) || Array.isArray(value.results?.transcripts))
      return readBatch(value.results);
    const results = (value.TranscriptEvent ?? value).Transcript?.Results;
    if (Array.isArray(results)) return readResults(results);
    return Array.isArray(value.Alternatives) ? readResults([value]) : undefined;
  },
  textOf: ({ results }) => results?.transcripts?.[0]?.transcript,
};

/** HealthScribe's transcript file, whose segments have the speakers and whose items have the times, or a streamed segment. */
export const healthScribe: Vendor = {
  read(value) {
    const timed = (part: Json, text: Json, speaker?: Json): Segment =>
      segment(text, seconds(part?.BeginAudioTime), seconds(part?.EndAudioTime), speaker);
    const streamed = (value.TranscriptEvent ?? value).TranscriptSegment;
    if (streamed?.IsPartial) return partial(streamed.Content);
    const segments = streamed ? [streamed] : value.Conversation?.TranscriptSegments;
    if (!Array.isArray(segments)) return undefined;
    const words = listOf(streamed?.Items ?? value.Conversation?.TranscriptItems)
      .filter((item: Json): boolean => !/punctuation/i.test(item?.Type))
      .map((item: Json): Segment => {
        const { Content, Confidence } = item?.Alternatives?.[0] ?? item ?? {};
        return rated(timed(item, Content), Confidence);
      });
    return segments.flatMap((part: Json): Segment[] => {
      const whole = timed(part, part?.Content, part?.ParticipantDetails?.ParticipantRole ?? part?.ChannelId);
      return withTimes(
        whole,
        words.filter(({ startTime = -1 }) => startTime >= (whole.startTime ?? 0) && startTime < (whole.endTime ?? 0)),
      );
    });
  },
};
