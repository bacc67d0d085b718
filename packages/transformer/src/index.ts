export { mapLabels } from "./labels.js";
export { createSubwords, MOST_SUBWORDS, type Subwords } from "./subwords.js";
export { createTransformerTagger, type Label, type TransformerSettings } from "./transformer-tagger.js";
