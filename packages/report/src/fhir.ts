import { MedpunctError } from "@medpunct/tagger";
import { loincOf } from "./loinc.js";
import { blocksMarkup, xmlSafe } from "./markup.js";
import type { BlockNode, SectionNode, StructuredReport } from "./tree.js";

export interface FhirOptions {
  /** A reference such as `Patient/123`, or a name. */
  subject?: string;
  author?: string;
  /** A day, or a time with its zone: `2026-03-14`, `2026-03-14T09:30:00Z`. */
  date?: string;
  title?: string;
}

const LOINC = "http://loinc.org";
const NOTE = "34109-9";
/** FHIR requires an author and a date, and this is its way to say that one was not given. */
const UNKNOWN = {
  extension: [{ url: "http://hl7.org/fhir/StructureDefinition/data-absent-reason", valueCode: "unknown" }],
};
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))?$/;
const REFERENCE = /^(?:[A-Z][A-Za-z]+\/[\w.-]{1,64}|(?:https?|urn):\S+)$/;

const referenceTo = (value: string): object => (REFERENCE.test(value) ? { reference: value } : { display: value });
const isSection = (node: BlockNode): node is SectionNode => node.type === "section";

export function checkFhirOptions({ date }: FhirOptions): void {
  if (date === undefined) return;
  const day = DATE_TIME.exec(date)?.[1];
  // JavaScript takes 30 February for a day in March.
  if (day && !Number.isNaN(Date.parse(date)) && new Date(day).toISOString().startsWith(day)) return;
  throw new MedpunctError("BAD_OPTION", "The date must be a real one, written as 2026-03-14 or 2026-03-14T09:30:00Z.");
}

function contentOf(report: StructuredReport, nodes: readonly BlockNode[]): { text?: object; section?: object[] } {
  const own = blocksMarkup(
    report,
    nodes.filter((node: BlockNode): boolean => !isSection(node)),
  );
  const section = nodes.filter(isSection).map(({ heading, children }: SectionNode): object => {
    const code = loincOf(heading);
    const content = contentOf(report, children);
    return {
      title: xmlSafe(heading),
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
  const { subject, author, date, title } = options;
  const { text, section = [] } = contentOf(report, report.tree.children);
  const sections = text ? [{ text }, ...section] : section;
  return {
    resourceType: "Composition",
    status: "preliminary",
    type: { coding: [{ system: LOINC, code: NOTE }] },
    ...(subject && { subject: referenceTo(subject) }),
    ...(date ? { date } : { _date: UNKNOWN }),
    author: [author ? referenceTo(author) : UNKNOWN],
    title: title || "Report",
    ...(sections.length > 0 && { section: sections }),
  };
}
