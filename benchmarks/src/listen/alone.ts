import { pipeline } from "@huggingface/transformers";
import { SAMPLE_RATE } from "@medpunct/listen";

const WINDOW = 30;

/** A model as Transformers.js documents it for long audio: Whisper in overlapping windows, and others in plain ones. */
export async function loadAlone(folder: string, threads: number): Promise<(samples: Float32Array) => Promise<string>> {
  const recognize = await pipeline("automatic-speech-recognition", folder, {
    dtype: "q8",
    session_options: { intraOpNumThreads: threads, interOpNumThreads: 1 },
  });
  return async (samples: Float32Array): Promise<string> => {
    if (recognize.model.config.model_type === "whisper")
      return (await recognize(samples, { chunk_length_s: WINDOW, stride_length_s: 5, language: "en" })).text;
    const texts: string[] = [];
    for (let at = 0; at + SAMPLE_RATE < samples.length; at += WINDOW * SAMPLE_RATE)
      texts.push((await recognize(samples.subarray(at, at + WINDOW * SAMPLE_RATE))).text);
    return texts.join(" ");
  };
}
