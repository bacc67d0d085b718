import type { Segment } from "@medpunct/tagger";

export type { Segment };

export interface Cue {
  startTime: number;
  endTime: number;
  /** WebVTT's identifier and placement. */
  id?: string;
  settings?: string;
  /** The speaker's name that opened its text. */
  name?: string;
  /** The tags before and after each of its words. */
  styling?: readonly (readonly [string, string])[];
}

export const FORMATS = [
  "text",
  "jsonl",
  "srt",
  "vtt",
  "ctm",
  "whisper",
  "whisper-cpp",
  "vosk",
  "amazon",
  "google",
  "deepgram",
  "assemblyai",
  "azure",
  "speechmatics",
  "rev",
  "elevenlabs",
  "sherpa-onnx",
  "nemo",
  "healthscribe",
  "whisper-console",
  "rtf",
  "openai",
  "watson",
  "csv",
] as const;
export type Format = (typeof FORMATS)[number];

export interface Transcript {
  format: Format;
  segments: Segment[];
  /** Empty where the input has no cues of its own. */
  cues: Cue[];
}

/** Limits on input that must be read whole. Plain text is streamed and has none. */
export const LIMITS = { characters: 200_000_000, nesting: 64 } as const;
