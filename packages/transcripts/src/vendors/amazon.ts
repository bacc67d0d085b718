import type { Segment } from "../transcript.js";
import { type Json, listOf, mergeChannels, seconds, segment, type VendorReader } from "./fields.js";

/** Amazon gives each mark as an item of its own, which goes on the word before it. */
function attachMarks(items: readonly (readonly [Json, Segment])[]): Segment[] {
  const words: Segment[] = [];
  for (const [type, item] of items) {
    if (type === "punctuation" && words.length > 0) words[words.length - 1].text += item.text;
    else words.push(item);
  }
  return words;
}

function readBatch({ items, speaker_labels: labels, channel_labels: split, transcripts }: Json): Segment[] {
  if (!items && split) return mergeChannels(listOf(split.channels).map((own) => readBatch({ items: own?.items })));
  if (listOf(items).length === 0) return listOf(transcripts).map((whole: Json): Segment => segment(whole?.transcript));
  const turns = listOf(labels?.segments).flatMap((turn: Json): Json[] => listOf(turn?.items));
  const speakers = new Map(turns.map((item: Json) => [item?.start_time, item?.speaker_label]));
  return attachMarks(
    items.map((item: Json) => {
      const speaker = item?.speaker_label ?? speakers.get(item?.start_time) ?? item?.channel_label;
      return [
        item?.type,
        segment(item?.alternatives?.[0]?.content, seconds(item?.start_time), seconds(item?.end_time), speaker),
      ];
    }),
  );
}

function readStreamed(result: Json): Segment[] {
  const best = result?.Alternatives?.[0];
  if (result?.IsPartial || !best) return [];
  if (!best.Items) return [segment(best.Transcript, seconds(result.StartTime), seconds(result.EndTime))];
  const items = listOf(best.Items).filter((item: Json): boolean => item?.Type !== "speaker-change");
  return attachMarks(
    items.map((item: Json) => [
      item?.Type,
      segment(item?.Content, seconds(item?.StartTime), seconds(item?.EndTime), item?.Speaker ?? result.ChannelId),
    ]),
  );
}

/** Transcribe and Transcribe Medical: a batch job, or streamed results, of which partial ones give nothing. */
export const readAmazon: VendorReader = (value) => {
  if (Array.isArray(value.results?.items) || Array.isArray(value.results?.transcripts)) return readBatch(value.results);
  const results = (value.TranscriptEvent ?? value).Transcript?.Results;
  if (Array.isArray(results)) return results.flatMap(readStreamed);
  return Array.isArray(value.Alternatives) ? readStreamed(value) : undefined;
};
