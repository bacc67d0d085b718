import type { NoteType } from "./note-types.js";

type Sections = readonly (readonly [code: string, headings: string])[];

/** LOINC's code for a section, and the headings that name it. The codes are those of HL7's C-CDA and FHIR section lists. */
const SECTIONS: Sections = [
  ["10154-3", "chief complaint, chief complaints, presenting complaint, cc"],
  ["10164-2", "history of present illness, history of presenting illness, history of presenting complaint, hpi"],
  ["11348-0", "past medical history, medical history, pmh"],
  ["10160-0", "medications, current medications, medication"],
  ["48765-2", "allergies, drug allergies"],
  ["10157-6", "family history"],
  ["29762-2", "social history"],
  ["10187-3", "review of systems, ros"],
  ["29545-1", "physical examination, physical exam"],
  ["8716-3", "vital signs, vitals"],
  ["30954-2", "laboratory data, laboratory results, labs"],
  ["11369-6", "immunizations, immunisations"],
  ["11450-4", "problem list"],
  ["42349-1", "reason for referral"],
  ["61150-9", "subjective"],
  ["61149-1", "objective"],
  ["51848-0", "assessment, impression, impressions"],
  ["18776-5", "plan, treatment plan"],
  ["51847-2", "assessment and plan"],
  ["8648-8", "hospital course"],
  ["11535-2", "discharge diagnosis, discharge diagnoses"],
  ["10183-2", "discharge medications"],
  ["8653-8", "discharge instructions"],
  ["10219-4", "preoperative diagnosis, preoperative diagnoses"],
  ["10218-6", "postoperative diagnosis, postoperative diagnoses"],
  ["59768-2", "indications for procedure"],
  ["29554-3", "description of procedure, procedure in detail, technique, operative technique"],
  ["59776-5", "findings, operative findings"],
  ["59770-8", "estimated blood loss"],
  ["55109-3", "complications"],
];

/** What the same headings mean in a report on imaging, as DICOM's templates for those code them. */
const IMAGING: Sections = [
  ["19005-8", "impression, impressions, conclusion, conclusions"],
  ["55111-9", "technique"],
  ["18834-2", "comparison, comparisons"],
  ["55752-0", "clinical information, clinical history, clinical details"],
  ["59768-2", "indication, indications"],
  ["18783-1", "recommendation, recommendations"],
];
/** Headings that a note of no stated type has only if it is on imaging. */
const ONLY_IMAGING = /^(?:findings|technique|comparisons?)$/;

const codesOf = (sections: Sections): Map<string, string> =>
  new Map(sections.flatMap(([code, names]) => names.split(", ").map((heading: string) => [heading, code] as const)));
const [CODES, IMAGING_CODES] = [codesOf(SECTIONS), codesOf([...SECTIONS, ...IMAGING])];

const plain = (heading: string): string => heading.toLowerCase().replace(" & ", " and ");

function readsAsImaging(headings: readonly string[]): boolean {
  const isOperative = headings.some((heading: string): boolean => /operative|ana?esthesia/.test(heading));
  const isClinical = headings.some((heading: string) => CODES.has(heading) && !heading.startsWith("impression"));
  return !isOperative && (headings.some((heading: string): boolean => ONLY_IMAGING.test(heading)) || !isClinical);
}

export type SectionCoder = (heading: string) => string | undefined;

/** Makes a function from a heading to its code, for a note of this type with these headings. */
export function createCoder(type: NoteType, headings: readonly string[]): SectionCoder {
  const isImaging = type === "radiology-report" || (type === "note" && readsAsImaging(headings.map(plain)));
  return (heading) => (isImaging ? IMAGING_CODES : CODES).get(plain(heading));
}
