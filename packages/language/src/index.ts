export { BY_RULE, chooseMark, type Decision, decideMark } from "./decide.js";
export { type Draft, type Notes, pauseBetween, toDraft, withRow } from "./draft.js";
export { createEditor } from "./edits.js";
export { exampleOf, type Language, type LanguagePackage, REACH, type Stage, type Writer } from "./language.js";
export type { DecideOptions, Input, PunctuateOptions } from "./options.js";
export { BREAK_TEXT, toReportWord } from "./report-word.js";
export { editsForRetyping, type PlacedEdit, placeEdits } from "./retype.js";
