export { type Affixes, DEFAULT_AFFIXES } from "./affixes.js";
export type { Corpus } from "./counts.js";
export { type AffixLearningOptions, learnAffixes } from "./learn-affixes.js";
export { createReducer, fitReducer, loadReducer, type Reducer, type ReducerData } from "./reducer.js";
export type { ReducerSettings } from "./settings.js";
export { type ReductionStatistics, reductionStatistics, type VocabularyCounts } from "./statistics.js";
