export { COMMAND_PHRASES } from "./command-phrases.js";
export { createDescriber, createEncoder, type EncoderSettings, UNKNOWN_ID } from "./taggers/encoder.js";
export { createNetworkTagger, type NetworkTaggerSettings } from "./taggers/network-tagger.js";
