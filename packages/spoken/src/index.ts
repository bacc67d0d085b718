export { CONTEXT } from "./context.js";
export { COMMAND_PHRASES, type Command } from "./grammars/commands.js";
export { tumourStage } from "./grammars/tumour-stage.js";
export { createRewriter, type Rewriter, type RewriterOptions, rewrite } from "./rewriter.js";
export { THREADS } from "./tables/units.js";
export type { Doubt, Gap, Removal, SpokenOptions, Written } from "./types.js";
