import { type Json, seconds, segment, type VendorReader } from "./fields.js";

/** A completed transcript. Its times are in milliseconds. */
export const readAssemblyAi: VendorReader = (value) => {
  const isOwn = "audio_url" in value || "audio_duration" in value || ("status" in value && "id" in value);
  if (!isOwn || !Array.isArray(value.words)) return undefined;
  return value.words.map((word: Json) =>
    segment(word?.text, seconds(word?.start, 1000), seconds(word?.end, 1000), word?.speaker),
  );
};
