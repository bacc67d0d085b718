import { MedpunctError } from "@medpunct/tagger";
import { referenceTo } from "./fhir-references.js";
import { createCoder, type SectionCoder } from "./loinc.js";
import { blocksMarkup, xmlSafe } from "./markup.js";
import { NOTE_TYPES, NOTES, type NoteType, noteTypeOf } from "./note-types.js";
import type { BlockNode, SectionNode, StructuredReport } from "./tree.js";
import { joinWords } from "./word.js";

export interface FhirOptions {
  /** A reference such as `Patient/123`, or a name. */
  subject?: string;
  author?: string;
  /** A year, a month, a day, or a time with its zone: `2026-03-14`, `2026-03-14T09:30:00Z`. */
  date?: string;
  title?: string;
  /** Default: told by the title, or by how the report opens. */
  noteType?: NoteType;
}

const LOINC = "http://loinc.org";
/** FHIR requires an author and a date, and this is its way to say that one was not given. */
const UNKNOWN = {
  extension: [{ url: "http://hl7.org/fhir/StructureDefinition/data-absent-reason", valueCode: "unknown" }],
};
/** FHIR's `dateTime`: a year, a month, a day, or a time to the second with its zone. */
const DATE_TIME =
  /^(?!0000)\d{4}(?:-(?:0[1-9]|1[0-2])(?:-\d\d(?:T(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?(?:Z|[+-](?:(?:0\d|1[0-3]):[0-5]\d|14:00)))?)?)?$/;

const isSection = (node: BlockNode): node is SectionNode => node.type === "section";

/** A FHIR string has no control characters and no space around it, and is left out if empty. */
const stringOf = (text: string = ""): string => xmlSafe(text).trim();

function isRealDate(date: string): boolean {
  const day = date.slice(0, 10);
  // JavaScript takes 30 February for a day in March.
  return DATE_TIME.test(date) && (new Date(day).toJSON() ?? "").startsWith(day);
}

export function checkFhirOptions({ date, noteType }: FhirOptions): void {
  if (date !== undefined && !isRealDate(date))
    throw new MedpunctError(
      "BAD_OPTION",
      "The date must be a real one, written as 2026-03-14 or, with seconds and a time zone, as 2026-03-14T09:30:00Z.",
    );
  if (noteType !== undefined && !NOTE_TYPES.includes(noteType))
    throw new MedpunctError("BAD_OPTION", `The note's type must be one of ${NOTE_TYPES.join(", ")}.`);
}

/** A heading as it is written, with the sign of "?Sepsis" and without the mark that closes it. */
const titleOf = ({ words }: StructuredReport, { from, to }: SectionNode["title"]): string =>
  stringOf(joinWords(words.slice(from, to)).replace(/[:：.]?\s*$/, ""));

function contentOf(
  report: StructuredReport,
  nodes: readonly BlockNode[],
  codeOf: SectionCoder,
): { text?: object; section?: object[] } {
  const own = blocksMarkup(
    report,
    nodes.filter((node: BlockNode): boolean => !isSection(node)),
  );
  const section = nodes.filter(isSection).map(({ heading, title, children }: SectionNode): object => {
    const code = codeOf(heading);
    const content = contentOf(report, children, codeOf);
    return {
      title: titleOf(report, title),
      ...(code && { code: { coding: [{ system: LOINC, code }] } }),
      // A section must hold something.
      ...(children.length > 0 ? content : { text: narrative("empty", "<p>Nothing was dictated.</p>") }),
    };
  });
  return { ...(own && { text: narrative("additional", own) }), ...(section.length > 0 && { section }) };
}

function narrative(status: string, markup: string): object {
  return { status, div: `<div xmlns="http://www.w3.org/1999/xhtml">${markup}</div>` };
}

/** A report as a preliminary FHIR R4 `Composition`. Text before the first heading is a section with no title. */
export function toFhir(report: StructuredReport, options: FhirOptions = {}): Record<string, unknown> {
  checkFhirOptions(options);
  const [subject, author, title] = [options.subject, options.author, options.title].map(stringOf);
  const { date, noteType = noteTypeOf(report, title) } = options;
  const headings = report.tree.children.filter(isSection).map(({ heading }): string => heading);
  const { text, section = [] } = contentOf(report, report.tree.children, createCoder(noteType, headings));
  const sections = text ? [{ text }, ...section] : section;
  return {
    resourceType: "Composition",
    status: "preliminary",
    type: { coding: [{ system: LOINC, code: NOTES[noteType].code }] },
    ...(subject && { subject: referenceTo(subject) }),
    ...(date ? { date } : { _date: UNKNOWN }),
    author: [author ? referenceTo(author) : UNKNOWN],
    title: title || NOTES[noteType].name,
    ...(sections.length > 0 && { section: sections }),
  };
}
