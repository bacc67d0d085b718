export { NOTE_TYPES, type NoteType } from "@medpunct/report";
export { createConversation, type Reply } from "./documents/conversation.js";
export type { TranscriptSource } from "./documents/final-words.js";
export { looksJapanese, looksPunctuated } from "./documents/hints.js";
export {
  ALL_FORMATS,
  checkTemplateOptions,
  checkTranscriptOptions,
  DOCUMENT_FORMATS,
  type DocumentFormat,
  OUTPUT_FORMATS,
  type OutputFormat,
  type RenderOptions,
  type TranscriptOptions,
} from "./documents/options.js";
export { punctuateTranscript, renderTranscript } from "./documents/punctuate-transcript.js";
export { recordingOptions } from "./documents/recordings.js";
