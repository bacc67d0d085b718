import { type Json, listOf, partial, rated, seconds, segment, type VendorReader } from "./fields.js";

const timed = (word: Json): ReturnType<typeof segment> =>
  rated(segment(word?.word ?? word?.text, seconds(word?.start), seconds(word?.end)), word?.conf ?? word?.confidence);

/** Vosk's results, with or without alternatives, its words regrouped under `content`, and `vosk-transcriber`'s file. */
export const readVosk: VendorReader = (value) => {
  if (typeof value.partial === "string") return partial(value.partial);
  if (Array.isArray(value.monologues) && value.monologues.every((part: Json): boolean => Array.isArray(part?.terms))) {
    return value.monologues.flatMap((part: Json) => part.terms.map(timed));
  }
  const best = typeof value.alternatives?.[0]?.text === "string" ? value.alternatives[0] : value;
  const words = typeof value.content === "string" ? value.words : best.result;
  if (!Array.isArray(words)) return best === value ? undefined : [segment(best.text)];
  return typeof (best.text ?? value.content) === "string" ? listOf(words).map(timed) : undefined;
};
