/** LOINC's code for a section, and the headings that name it. The codes are those of HL7's C-CDA and FHIR section lists. */
const SECTIONS: readonly (readonly [code: string, headings: string])[] = [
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
  ["51848-0", "assessment"],
  ["18776-5", "plan, treatment plan"],
  ["51847-2", "assessment and plan"],
  ["8648-8", "hospital course"],
  ["11535-2", "discharge diagnosis, discharge diagnoses"],
  ["10183-2", "discharge medications"],
  ["8653-8", "discharge instructions"],
  ["10219-4", "preoperative diagnosis, preoperative diagnoses"],
  ["10218-6", "postoperative diagnosis, postoperative diagnoses"],
  ["59768-2", "indications for procedure"],
  ["29554-3", "description of procedure, procedure in detail"],
  ["59770-8", "estimated blood loss"],
  ["55109-3", "complications"],
];

const CODES = new Map(
  SECTIONS.flatMap(([code, headings]) => headings.split(", ").map((heading: string) => [heading, code] as const)),
);

export const loincOf = (heading: string): string | undefined =>
  CODES.get(heading.toLowerCase().replace(" & ", " and "));
