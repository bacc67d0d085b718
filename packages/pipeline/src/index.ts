export { chooseMark } from "./decide.js";
export type { Language } from "./draft.js";
export { COMMAND_PHRASES } from "./english/command-phrases.js";
export { isFiller } from "./english/lexemes.js";
export { formatReport, type ReportFormat } from "./formats.js";
export { DEFAULT_LOOK_AHEAD, type LiveStream, type Update } from "./live.js";
export { type Combination, combineModels } from "./model/combine.js";
export { loadTagger, networksOf, partsOf } from "./model/load-tagger.js";
export type { Manifest, TaggerSpec } from "./model/manifest.js";
export { createModel, fetchModel, type Model, modelFiles, openModel } from "./model/model.js";
export { joinWords, type Section, type Span } from "./outline.js";
export { createPunctuator, type Punctuator, type PunctuatorParts, type Report } from "./punctuator.js";
export { type ReviewItem, reviewItems } from "./review.js";
export {
  type CrfFeatureSettings,
  createFeatureExtractor,
  FEATURE_GROUPS,
  type FeatureGroup,
  featureSettings,
} from "./taggers/crf-features.js";
export { createCrfTagger } from "./taggers/crf-tagger.js";
export { createDescriber, createEncoder, type EncoderSettings, UNKNOWN_ID } from "./taggers/encoder.js";
export { createNetworkTagger, type NetworkTaggerSettings } from "./taggers/network-tagger.js";
export type { Input, PunctuateOptions, ReportWord, Segment, Style } from "./types.js";
