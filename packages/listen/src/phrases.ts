/** What a page needs to dictate. It imports no other package. */
export { type CutterOptions, createPhraseCutter, type Phrase, type PhraseCutter } from "./audio/cutter.js";
export { encodeWav, levelOf } from "./audio/samples.js";
