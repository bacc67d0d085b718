export { toCsv } from "./csv.js";
export { checkFhirOptions, type FhirOptions, toFhir } from "./fhir.js";
export { type HtmlOptions, toHtml } from "./html.js";
export { asText, blocksMarkup } from "./markup.js";
export { NOTE_TYPES, type NoteType } from "./note-types.js";
export { type Outline, outlineOf, type Section } from "./outline.js";
export { byRisk, createReviewer, describeRisk, REASONS, type ReviewItem, reviewItems } from "./review.js";
export { reviewPage } from "./review-page.js";
export { formatReport, type ReportFormat } from "./stream.js";
export { treeOf } from "./structure.js";
export type {
  BlockNode,
  ItemNode,
  ListNode,
  ParagraphNode,
  ReportTree,
  SectionNode,
  SentenceNode,
  Span,
  StructuredReport,
} from "./tree.js";
export {
  type Alternative,
  type Edit,
  joinWords,
  type Removed,
  type ReportWord,
  type ReviewReason,
  type Severity,
} from "./word.js";
