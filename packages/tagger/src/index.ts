export { alignTags } from "./align.js";
export type { Backend, Network, NetworkShape, Session, Tensor, WeightEntry } from "./backend.js";
export { interpolate, type VoteRule, vote } from "./combine.js";
export { type ErrorCode, MedpunctError, wholeNumber } from "./errors.js";
export { type Block, createTagStream, type TagStream, tagAll, type WindowOptions } from "./tag-stream.js";
export type { Probabilities, Tagger, Token } from "./tagger.js";
export {
  agreedMark,
  BREAKS,
  type Break,
  CASES,
  type Case,
  COMMANDS,
  likeliest,
  MARKS,
  type Mark,
  OUTPUTS,
} from "./tags.js";
