export type { Command } from "./commands/book.js";
export type { Conventions, DotRule, Flagger } from "./conventions.js";
export { BY_RULE, chooseMark, type Decision, decideMark } from "./decide.js";
export { defineLanguage } from "./define.js";
export { type Draft, type Notes, pauseBetween, toDraft, withChanges, withRow } from "./draft.js";
export { createEditor } from "./edits.js";
export {
  checkLanguageOptions,
  type Decider,
  exampleOf,
  type Language,
  type LanguagePackage,
  REACH,
  type Rewriting,
  type Stage,
  type Stages,
  type Weigher,
  type WordTest,
  type Writer,
  writerOf,
} from "./language.js";
export { capitalize, upperCase } from "./letter-case.js";
export type { Lexeme } from "./lexicon.js";
export { opensNumberedLine } from "./lists.js";
export type { DecideOptions, Input, PunctuateOptions } from "./options.js";
export { BREAK_TEXT, toReportWord } from "./report-word.js";
export { editsForRetyping, type PlacedEdit, placeEdits } from "./retype.js";
export { abbreviationKey } from "./rules.js";
export type { CaseRule, Reading, Surroundings } from "./steps/case.js";
export { caseProbability, draftAt, lexemeAt, spokenAt } from "./steps/view.js";
export { titleRules } from "./titles.js";
export type { WordClass } from "./word-classes.js";
export type { WordList } from "./word-list.js";
