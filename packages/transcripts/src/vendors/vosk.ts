import { type Json, listOf, seconds, segment, type VendorReader } from "./fields.js";

/** Vosk's final results, with or without alternatives, and its words regrouped under `content`. Partial results give nothing. */
export const readVosk: VendorReader = (value) => {
  if (typeof value.partial === "string") return [];
  const best = typeof value.alternatives?.[0]?.text === "string" ? value.alternatives[0] : value;
  const words = typeof value.content === "string" ? value.words : best.result;
  if (!Array.isArray(words)) return best === value ? undefined : [segment(best.text)];
  if (typeof (best.text ?? value.content) !== "string") return undefined;
  return listOf(words).map((word: Json) => segment(word?.word, seconds(word?.start), seconds(word?.end)));
};
