import type { Segment } from "../transcript.js";
import { attachMarks, type Json, listOf, partial, rated, seconds, segment, type Vendor } from "./fields.js";

const wordsOf = ({ elements, speaker }: Json): Segment[] =>
  attachMarks(
    listOf(elements).map((item: Json) => [
      item?.type === "punct",
      rated(
        segment(item?.value, seconds(item?.ts), seconds(item?.end_ts), item?.speaker_id ?? speaker),
        item.confidence,
      ),
    ]),
  );

/** Rev AI's transcript, or its streaming hypotheses. */
export const rev: Vendor = {
  read(value) {
    if (Array.isArray(value.monologues))
      return value.monologues.every((part: Json) => Array.isArray(part?.elements))
        ? value.monologues.flatMap(wordsOf)
        : undefined;
    if (value.type === "connected") return [];
    if (!Array.isArray(value.elements)) return undefined;
    return value.type === "partial"
      ? partial(value.elements.map((item: Json) => item?.value).join(" "))
      : wordsOf(value);
  },
};
