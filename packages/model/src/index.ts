export { type Combination, combineModels, prefixFiles } from "./combine.js";
export { loadTagger, networksOf } from "./load-tagger.js";
export type { Manifest } from "./manifest.js";
export { createModel, fetchModel, type Model, modelFiles, openModel } from "./model.js";
export { filesOf, mapParts, type PartSpec, partsOf, type TaggerSpec } from "./spec.js";
export { type Axis, openNetwork, type QuantizedEntry, type StoredNetwork } from "./stored-network.js";
export { type Heading, type HouseStyle, layerStyles, type Style, type Term } from "./style.js";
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
export { createStackedFeatures } from "./taggers/stacked-tagger.js";
