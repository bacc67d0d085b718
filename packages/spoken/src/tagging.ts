/** What it takes to train the span tagger. */

export { CONTEXT } from "./context.js";
export { GRAMMARS } from "./grammars/by-class.js";
export { CLASSES, LINKS, type Link, type SpanClass } from "./grammars/classes.js";
export { MISHEARD } from "./grammars/commands.js";
export { MONTHS } from "./grammars/dates.js";
export { mayGoOn } from "./grammars/index.js";
export {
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
