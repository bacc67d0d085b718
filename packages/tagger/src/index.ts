export {
  type Abortable,
  createAbortCheck,
  onAbort,
  type Signal,
  signalOf,
  unlessAborted,
  untilAborted,
} from "./abort.js";
export { alignTags } from "./align.js";
export type {
  Backend,
  GraphSession,
  Network,
  NetworkShape,
  Session,
  Tensor,
  TensorType,
  TypedTensor,
  WeightEntry,
} from "./backend.js";
export { interpolate, type VoteRule, vote } from "./combine.js";
export { type ErrorCode, MedpunctError, wholeNumber } from "./errors.js";
export {
  agreedMark,
  closingOf,
  dropMarks,
  FINE_MARKS,
  type FineMark,
  glyphsOf,
  lastMarkIn,
  MARK_TABLE,
  MARKS,
  type Mark,
  type MarkRow,
  type MarkSetting,
  openingOf,
  STOPS,
} from "./marks.js";
export { memoize } from "./memoize.js";
export { joinRows, likeliest, mixRows, softmaxRows } from "./probabilities.js";
export { reusing } from "./reuse.js";
export type { Heard, Segment } from "./segment.js";
export { type Block, createTagStream, type TagStream, tagAll, type WindowOptions } from "./tag-stream.js";
export type { Probabilities, Tagger, Token } from "./tagger.js";
export { BREAKS, type Break, CASES, type Case, COMMANDS, KNOWN_OUTPUTS, OUTPUTS, ROLE_TAGS } from "./tags.js";
export { warnOfSlips, warnOnce } from "./warnings.js";
