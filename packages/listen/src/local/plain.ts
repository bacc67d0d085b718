import type { AutomaticSpeechRecognitionPipeline } from "@huggingface/transformers";
import { MedpunctError, type Segment } from "@medpunct/tagger";
import { type Recognizer, SAMPLE_RATE } from "../recognizer.js";

/** Moonshine's own limit of 6 tokens a second cuts off quick speech full of terms, and a word said alone. */
const TOKENS = { aSecond: 10, spare: 10 };

/** Any other model that the library runs, such as Moonshine. These take no prompt, and give only text. */
export function createPlainRecognizer(recognize: AutomaticSpeechRecognitionPipeline): Recognizer {
  const isMoonshine = recognize.model.config.model_type === "moonshine";
  return {
    async recognize(samples: Float32Array, { language = "en" } = {}): Promise<Segment[]> {
      if (isMoonshine && language !== "en")
        throw new MedpunctError("BAD_OPTION", "Moonshine knows only English. Choose a Whisper model.");
      const max_new_tokens = TOKENS.spare + Math.ceil((TOKENS.aSecond * samples.length) / SAMPLE_RATE);
      const { text } = await recognize(samples, { max_new_tokens });
      return [{ text: text.trim() }];
    },
  };
}
