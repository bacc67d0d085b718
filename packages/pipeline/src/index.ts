export { HOUSE_STYLES, isFiller } from "@medpunct/english";
export { chooseMark, type DecideOptions, type Input, type Language, type PunctuateOptions } from "@medpunct/language";
export {
  type Combination,
  type CrfFeatureSettings,
  combineModels,
  createCrfTagger,
  createEncoder,
  createFeatureExtractor,
  createModel,
  createNetworkTagger,
  type EncoderSettings,
  FEATURE_GROUPS,
  type FeatureGroup,
  featureSettings,
  fetchModel,
  type HouseStyle,
  loadTagger,
  type Manifest,
  type Model,
  modelFiles,
  type NetworkTaggerSettings,
  networksOf,
  openModel,
  type Style,
  type TaggerSpec,
} from "@medpunct/model";
export {
  type Edit,
  formatReport,
  joinWords,
  type ReportFormat,
  type ReportTree,
  type ReportWord,
  type ReviewItem,
  reviewItems,
  type Section,
  type Span,
  toFhir,
  toHtml,
} from "@medpunct/report";
export { COMMAND_PHRASES } from "@medpunct/spoken";
export type { Segment } from "@medpunct/transcripts";
export type { Analysis, StructuredReport } from "./analysis.js";
export { createDescriber, partsOf, UNKNOWN_ID } from "./deprecated.js";
export { DEFAULT_LOOK_AHEAD, type LiveOptions, type LiveSession, type LiveStream, type Update } from "./live.js";
export { createPunctuator, type Pipeline, type Punctuator, type PunctuatorParts, type Report } from "./punctuator.js";
