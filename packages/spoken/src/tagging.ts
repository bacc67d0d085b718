/** What it takes to train the span tagger. */
export { MISHEARD } from "./grammars/commands.js";
export { MONTHS } from "./grammars/dates.js";
export { CLASSES, GRAMMARS, LINKS, type Link, mayGoOn, type SpanClass } from "./grammars/index.js";
export {
  CONTEXT,
  featuresOf,
  type Network,
  OUTPUTS,
  openNetwork,
  type StoredNetwork,
  storeNetwork,
  TRAILS,
  type Weights,
  WINDOW,
} from "./network.js";
export { createSpanTagger, type Heard, indexOfNames, type SpanTagger, softmax } from "./tagger.js";
