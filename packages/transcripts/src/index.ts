export { createDecoder, type Decoder, decodeText } from "./decode.js";
export type { ReadOptions } from "./options.js";
export { readTranscript } from "./read.js";
export * from "./streams.js";
export { type SubtitleWord, writeSubtitles } from "./subtitles/write.js";
