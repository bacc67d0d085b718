import { mergeByChannel } from "../timing.js";
import type { Segment } from "../transcript.js";
import { attachMarks, failed, type Json, partial, seconds, segment, type VendorReader } from "./fields.js";

const EVENTS = /^(?:RecognitionStarted|AudioAdded|EndOfTranscript|EndOfUtterance|Info|Warning|AudioEvent\w+)$/;

function wordsOf(results: Json[]): Segment[] {
  let opening = "";
  return attachMarks(
    results.flatMap((result: Json): [boolean, Segment][] => {
      const { content, speaker } = result.alternatives?.[0] ?? {};
      // "UU" is the speaker when nobody was told apart.
      const item = segment(
        content,
        seconds(result.start_time),
        seconds(result.end_time),
        speaker === "UU" ? undefined : speaker,
      );
      const text = opening + item.text;
      opening = result.attaches_to === "next" ? text : "";
      return opening ? [] : [[result.type === "punctuation", { ...item, text }]];
    }),
  );
}

/** A batch transcript (`json-v2`), or real-time messages. */
export const readSpeechmatics: VendorReader = (value) => {
  if (EVENTS.test(value.message)) return [];
  if (value.message === "Error" && "reason" in value) failed("Speechmatics");
  if (value.message === "AddPartialTranscript") return partial(value.metadata?.transcript);
  const { results } = value;
  if (
    !Array.isArray(results) ||
    !(value.message === "AddTranscript" || "job" in value || results[0]?.alternatives?.[0]?.content !== undefined)
  )
    return undefined;
  const said = results.filter((result: Json): boolean => result?.type !== "speaker_change");
  return mergeByChannel(
    [...new Set(said.map((result: Json) => result?.channel))].map((channel) => [
      channel,
      wordsOf(said.filter((result: Json) => result?.channel === channel)),
    ]),
  );
};
