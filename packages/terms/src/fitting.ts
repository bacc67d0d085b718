// What @medpunct/train needs to build a lexicon.
export { DICTATED } from "./commands.js";
export { GAP, placeOf, spellingDistance, WIDTH } from "./distance.js";
export { featuresOf } from "./features.js";
export { LONGEST_SPAN } from "./lexicon.js";
export { areOpposed } from "./meaning.js";
export { createPlaceReader, type Place } from "./places.js";
export type { Proposal } from "./proposals.js";
export { CONSONANT_FAMILIES, SOUNDS, skeletonOf, soundOf, VOWELS } from "./sound.js";
export { createSources, type Sources } from "./sources.js";
export { americanOf, keyOf, NUMBER, tokenOf } from "./spelling.js";
export { KINDS, PAIR_LEVELS, PAIR_STEP, storeTerms, type TermsModel, WORD_STEP, type WordTables } from "./stored.js";
export { createWordFilter } from "./word-filter.js";
