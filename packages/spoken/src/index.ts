export { tumourStage } from "./grammars/codes.js";
export { COMMAND_PHRASES, type Command } from "./grammars/commands.js";
export { CONTEXT } from "./network.js";
export { createRewriter, type Rewriter, type RewriterOptions, rewrite } from "./rewriter.js";
export type { Doubt, Gap, Removal, SpokenOptions, Written } from "./types.js";
