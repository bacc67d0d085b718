export {
  createListener,
  type Listener,
  type ListenerOptions,
  type ListenerStatus,
  type ListenOptions,
  type ListenResult,
} from "./listener.js";
export { modelFolder } from "./local/models.js";
export { createLocalRecognizer, type LocalOptions } from "./local/recognizer.js";
export { openRecording, type Recording, type RecordingOptions } from "./recording/open.js";
export type { Source } from "./recording/source.js";
