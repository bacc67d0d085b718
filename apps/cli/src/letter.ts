import { readFile } from "node:fs/promises";
import { withPath } from "@medpunct/pipeline/node";
import { NOTE_TYPES, type RenderOptions } from "@medpunct/pipeline/transcripts";
import { usageError, type Values } from "./command.js";

export const LETTER_FLAGS = {
  template: { value: "FILE", help: "docx: a letterhead with {{report}} where the report goes" },
  title: { value: "TEXT", help: "html, docx, fhir: the document's title" },
  subject: { value: "TEXT", help: "the patient: a template's {{subject}}; in fhir, Patient/123 or a name" },
  author: { value: "TEXT", help: "the author: a template's {{author}}; in fhir, Practitioner/7 or a name" },
  date: { value: "DATE", help: "a template's {{date}}, as written; in fhir, as 2026-03-14" },
  field: { value: "NAME=VALUE", multiple: true, help: "the text for a template's {{NAME}} (repeatable)" },
  "note-type": { choices: NOTE_TYPES, help: "fhir: the kind of note (default: told by its title)" },
} as const;

function readField(field: string): [name: string, value: string] {
  const at = field.indexOf("=");
  if (at < 1) throw usageError("--field takes NAME=VALUE, as in --field ward=7B.");
  return [field.slice(0, at), field.slice(at + 1)];
}

/** The options that make a report into a letter or a record. */
export async function letterOptions(flags: Values<typeof LETTER_FLAGS>): Promise<RenderOptions> {
  const { template, title, subject, author, date, field, "note-type": noteType } = flags;
  return {
    ...{ title, subject, author, date, noteType },
    fields: field && Object.fromEntries(field.map(readField)),
    template: template === undefined ? undefined : await withPath(template, () => readFile(template)),
  };
}
