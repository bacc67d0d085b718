import type { Segment } from "../transcript.js";
import { attachMarks, type Json, listOf, partial, seconds, segment, type VendorReader } from "./fields.js";

const wordsOf = ({ elements, speaker }: Json): Segment[] =>
  attachMarks(
    listOf(elements).map((item: Json) => [
      item?.type === "punct",
      segment(item?.value, seconds(item?.ts), seconds(item?.end_ts), item?.speaker_id ?? speaker),
    ]),
  );

/** Rev AI's transcript, or its streaming hypotheses. */
export const readRev: VendorReader = (value) => {
  if (Array.isArray(value.monologues))
    return value.monologues.every((part: Json) => Array.isArray(part?.elements))
      ? value.monologues.flatMap(wordsOf)
      : undefined;
  if (value.type === "connected") return [];
  if (!Array.isArray(value.elements)) return undefined;
  return value.type === "partial" ? partial(value.elements.map((item: Json) => item?.value).join(" ")) : wordsOf(value);
};
