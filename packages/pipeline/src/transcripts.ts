export { looksJapanese, looksPunctuated } from "./documents/hints.js";
export {
  checkTranscriptOptions,
  OUTPUT_FORMATS,
  type OutputFormat,
  punctuateTranscript,
  type TranscriptOptions,
} from "./documents/punctuate-transcript.js";
