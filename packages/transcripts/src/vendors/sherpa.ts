import { isUnspaced, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { fromLog, type Json, listOf, partial, rated, seconds, segment, type Vendor } from "./fields.js";

/** sherpa-onnx's results. A token has only a start, counted from its segment's. */
export const sherpa: Vendor = {
  read(value) {
    if (typeof value.text !== "string" || !Array.isArray(value.tokens) || !Array.isArray(value.timestamps))
      return undefined;
    if (value.is_final === false) return partial(value.text);
    const at = (i: number): number | undefined => seconds(Number(value.start_time ?? 0) + value.timestamps[i]);
    const logs = value.ys_probs ?? value.ys_log_probs;
    const tokens = listOf(value.timestamps).map(
      (_: Json, i: number): Segment =>
        rated(segment(value.tokens[i] ?? "", at(i), at(i + 1) ?? at(i)), fromLog(logs?.[i])),
    );
    return withTimes(segment(value.text), isUnspaced(value.text) ? [] : tokens);
  },
};
