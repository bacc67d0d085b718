import { withTimes } from "../timing.js";
import { type Json, listOf, rated, seconds, segment, type Vendor } from "./fields.js";

/** A line of a NeMo manifest, which is a recording of its own. `text` is the reference, where there is a prediction. */
export const nemo: Vendor = {
  read(value) {
    if (!("audio_filepath" in value) || typeof (value.pred_text ?? value.text) !== "string") return undefined;
    const words = listOf(value.word ?? value.timestamps_word ?? value.words).map((word: Json) =>
      rated(
        segment(
          word?.word,
          seconds(word?.start ?? word?.start_time),
          seconds(word?.end ?? word?.end_time),
          word?.speaker,
        ),
        word.confidence,
      ),
    );
    return withTimes(segment(value.pred_text ?? value.text), words).map((own, i) =>
      i === 0 ? { ...own, text: `\n\n${own.text}` } : own,
    );
  },
};
