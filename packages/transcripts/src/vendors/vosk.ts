import { withText } from "../timing.js";
import type { Segment } from "../transcript.js";
import { type Json, listOf, partial, rated, seconds, segment, type Vendor } from "./fields.js";

const timed = (word: Json): Segment =>
  rated(segment(word?.word ?? word?.text, seconds(word?.start), seconds(word?.end)), word.conf ?? word.confidence);

/** Vosk's results, with or without alternatives, its words regrouped under `content`, and `vosk-transcriber`'s file. */
export const vosk: Vendor = {
  read(value) {
    if (typeof value.partial === "string") return partial(value.partial);
    if (Array.isArray(value.monologues) && value.monologues.every((part: Json): boolean => Array.isArray(part?.terms)))
      return value.monologues.flatMap((part: Json) => part.terms.map(timed));
    const best = typeof value.alternatives?.[0]?.text === "string" ? value.alternatives[0] : value;
    const [text, words] = typeof value.content === "string" ? [value.content, value.words] : [best.text, best.result];
    // `spk` is the speaker's voice as a vector.
    const isOwn = Array.isArray(words) || best !== value || Array.isArray(value.spk);
    return isOwn && typeof text === "string" ? withText(segment(text), listOf(words).map(timed)) : undefined;
  },
};
