/** All that reading a stream takes. It loads the libraries for encodings, subtitles and Word only when an input needs them. */
export { decodeStream } from "./decode-stream.js";
export { inScript, type Script } from "./documents/scripts.js";
export { isRecording } from "./recording.js";
export {
  createMessageReader,
  type MessageReader,
  sniff,
  splitLines,
  streamTranscript,
  type TranscriptEvent,
} from "./stream.js";
export { type Cue, FORMATS, type Format, LIMITS, type Segment, type Transcript } from "./transcript.js";
