import { dropMarks } from "@medpunct/tagger";
import { mergeByChannel } from "../timing.js";
import type { Segment } from "../transcript.js";
import { attachMarks, type Json, lasting, listOf, partial, rated, seconds, segment, type Vendor } from "./fields.js";

/** A translation repeats the transcript in another language. */
const EVENTS =
  /^(?:RecognitionStarted|(?:Channel)?AudioAdded|EndOf(?:Transcript|Utterance)|Info|Warning|AudioEvent\w+|SpeakersResult|Add(?:Partial)?Translation)$/;

/** "UU" is the speaker when nobody was told apart. */
const speakerOf = (name: Json): Json => (name === "UU" ? undefined : name);

function wordsOf(results: Json[], channel?: Json): Segment[] {
  const words: Segment[] = [];
  let isOpen = false;
  for (const result of results) {
    const { content, speaker, confidence } = result?.alternatives?.[0] ?? {};
    const own = segment(content, seconds(result.start_time), seconds(result.end_time), speakerOf(speaker) ?? channel);
    const isMark = result.type === "punctuation";
    const side = result.attaches_to ?? (isMark ? "previous" : "none");
    const last = words.at(-1);
    const word = isMark ? own : rated(own, confidence);
    if (!last || !(isOpen || side === "previous" || side === "both")) words.push(word);
    else
      words[words.length - 1] = {
        ...word,
        ...last,
        text: last.text + word.text,
        ...(!isMark && { endTime: word.endTime }),
      };
    isOpen = side === "next" || side === "both";
  }
  return words;
}

function readResults({ results, metadata, channel }: Json): Segment[] {
  const said: Json[] = results.filter((result: Json): boolean => result?.type !== "speaker_change");
  if (said.length === 0)
    return [segment(metadata?.transcript ?? "", seconds(metadata?.start_time), seconds(metadata?.end_time))];
  const channels = [...new Set(said.map((result: Json) => result?.channel))];
  return mergeByChannel(
    channels.map((own) => [
      own,
      wordsOf(
        said.filter((result) => result?.channel === own),
        channel,
      ),
    ]),
  );
}

/** The first API's shape: words and marks alike have a `name`, and speakers are stretches of time. */
function readFirstVersion({ words, speakers }: Json): Segment[] {
  const turns = listOf(speakers);
  let turn = 0;
  return attachMarks(
    words.map((word: Json): [boolean, Segment] => {
      while (turn + 1 < turns.length && Number(turns[turn + 1]?.time) <= Number(word?.time)) turn++;
      const own = lasting(word?.name, word?.time, word?.duration, 1, speakerOf(turns[turn]?.name));
      return [dropMarks(own.text) === "", rated(own, word.confidence)];
    }),
  );
}

/** A batch transcript of either version, or real-time messages. */
export const speechmatics: Vendor = {
  read(value) {
    if (EVENTS.test(value.message)) return [];
    if (value.message === "AddPartialTranscript") return partial(value.metadata?.transcript);
    const { results, words } = value;
    if (
      Array.isArray(words) &&
      (words.length > 0 ? words[0]?.name !== undefined && "time" in words[0] : "job" in value)
    )
      return readFirstVersion(value);
    if (!Array.isArray(results)) return undefined;
    const isOwn =
      value.message === "AddTranscript" || "job" in value || results[0]?.alternatives?.[0]?.content !== undefined;
    return isOwn ? readResults(value) : undefined;
  },
};
