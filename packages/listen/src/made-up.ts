import type { Heard } from "@medpunct/tagger";

/** Whisper's own test for text that it made up over noise: it doubts both that there was speech, and the words. */
export const isMadeUp = ({ noSpeech = 0, phraseConfidence = 1 }: Heard): boolean =>
  noSpeech > 0.6 && phraseConfidence < Math.exp(-1);
