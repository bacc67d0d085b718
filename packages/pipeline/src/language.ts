/** What it takes to write a `Language`, as `@medpunct/japanese` does. */
export { BREAK_TEXT, decideMark, toReportWord } from "./decide.js";
export { type Draft, type Language, type Stage, toDraft, type Writer } from "./draft.js";
