export { createDecoder, type Decoder, decodeText } from "./decode.js";
export { type ReadOptions, readTranscript } from "./read.js";
export { decodeStream, splitLines, streamTranscript, type TranscriptEvent } from "./stream.js";
export { type Cue, FORMATS, type Format, LIMITS, type Segment, type Transcript } from "./transcript.js";
export { type SubtitleWord, writeSubtitles } from "./write-subtitles.js";
