export * from "./phrases.js";
export { promptOf, type Vocabulary } from "./prompt.js";
export { type RecognizeOptions, type Recognizer, SAMPLE_RATE } from "./recognizer.js";
export { createRemoteRecognizer, type RemoteOptions } from "./remote.js";
export { type Audio, type Progress, transcribe } from "./transcribe.js";
