export { type Lexicon, loadLexicon, type MendOptions, openLexicon } from "./lexicon.js";
export { stakeOf } from "./meaning.js";
export type { Mender, Mending } from "./mender.js";
export type { OwnTerm } from "./own-terms.js";
export type { HeardWord } from "./slots.js";
export type { Kind, StoredTerms } from "./stored.js";
export type { Doubt } from "./verdict.js";
