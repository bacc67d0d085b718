/** What it takes to write a `Language`. `@medpunct/language` has these and more. */
export {
  BREAK_TEXT,
  type Draft,
  decideMark,
  type Language,
  type Stage,
  toDraft,
  toReportWord,
  type Writer,
} from "@medpunct/language";
