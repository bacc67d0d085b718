import { withText } from "../timing.js";
import type { Segment } from "../transcript.js";
import { inPhrase, type Json, listOf, partial, type Reading, rated, seconds, segment, type Vendor } from "./fields.js";

/** What older models write where the speaker hesitated. */
const HESITATION = /%HESITATION\b/g;

function wordsOf(result: Json, speakers: ReadonlyMap<number, number>): Segment[] {
  const best = result?.alternatives?.[0];
  if (!best) return [];
  const [times, confidences] = [listOf(best.timestamps), listOf(best.word_confidence)];
  const words = (times.length > 0 ? times : confidences).map((word: Json, i: number): Segment => {
    const [, start, end] = listOf(times[i]);
    return rated(segment(word?.[0], seconds(start), seconds(end), speakers.get(start)), confidences[i]?.[1]);
  });
  const said = words.filter(({ text }): boolean => text.replace(HESITATION, "") !== "");
  return inPhrase(withText(segment(best.transcript?.replace(HESITATION, "")), said), best.confidence);
}

const isResponse = (value: Json): boolean =>
  "result_index" in value || typeof listOf(value.results)[0]?.final === "boolean";

/** IBM Watson's responses, its asynchronous jobs, and the messages of its WebSocket. */
export function createWatsonReader(): Vendor {
  let last: string | undefined;

  /** A final result can come again with its index, when its speakers are revised. */
  function isNew(result: Json, index: number): boolean {
    const { transcript, timestamps } = result.alternatives?.[0] ?? {};
    const [previous, own] = [last, JSON.stringify([index, transcript, timestamps])];
    last = own;
    return own !== previous;
  }

  function readResponse({ results, result_index: first, speaker_labels: labels }: Json): Reading {
    const all = listOf(results);
    const final = all.filter(
      (result, i) => result?.final !== false && (first === undefined || isNew(result, first + i)),
    );
    const interim = all.filter((result: Json): boolean => result?.final === false);
    if (final.length === 0 && interim.length > 0)
      return partial(interim.map((result: Json) => result.alternatives?.[0]?.transcript ?? "").join(" "));
    const speakers = new Map(listOf(labels).map((label: Json) => [label?.from, label?.speaker]));
    return final.flatMap((result: Json) => wordsOf(result, speakers));
  }

  return {
    read(value) {
      if (isResponse(value)) return readResponse(value);
      const responses = listOf(value.results);
      if (responses[0]?.results && isResponse(responses[0]))
        return responses.flatMap((one) => listOf(readResponse(one)));
      if (value.state === "listening") last = undefined;
      const keys = Object.keys(value);
      const isAside = keys.every((key) => /^(?:state|warnings|speaker_labels|(?:processing|audio)_metrics)$/.test(key));
      return isAside && keys.length > 0 ? [] : undefined;
    },
  };
}
