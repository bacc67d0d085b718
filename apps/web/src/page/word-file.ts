import { toReport } from "@medpunct/revision";
import { type Clinic, fetchTemplate } from "./clinic.js";
import { ask, byId, element } from "./dom.js";
import type { Note } from "./work.js";

type Fields = Readonly<Record<string, string>>;

/** What was filled in for each note, so that one patient's name is never offered for another's letter. */
const filled = new Map<number, Fields>();

const labelOf = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]+/g, " ");

/** Asks for the text of a letterhead's placeholders. Cancelling gives undefined. */
async function askForFields({ id }: Note, names: readonly string[]): Promise<Fields | undefined> {
  if (names.length === 0) return {};
  const boxes = names.map((name: string): HTMLTextAreaElement => {
    const today = name === "date" ? new Date().toLocaleDateString(undefined, { dateStyle: "long" }) : "";
    const known = new Map(Object.entries(filled.get(id) ?? {})).get(name);
    return element("textarea", { rows: "1", autocomplete: "off", spellcheck: "false" }, known ?? today);
  });
  byId("fields").replaceChildren(
    ...boxes.map((box, i) => element("label", { class: "field" }, labelOf(names[i]), box)),
  );
  if (!(await ask(byId("letterhead")))) return undefined;
  filled.set(id, Object.fromEntries(names.map((name: string, i: number) => [name, boxes[i].value.trim()])));
  return filled.get(id);
}

/** The report as a Word file, on the clinic's letterhead if it has one. */
export async function toWord(note: Note, clinic: Clinic): Promise<BlobPart | undefined> {
  const { templateFields, toDocx } = await import("@medpunct/report/docx");
  const template = clinic.template ? await fetchTemplate() : undefined;
  const fields = await askForFields(note, template ? templateFields(template) : []);
  return fields && ((await toDocx(toReport(note.revision), { template, fields })) as Uint8Array<ArrayBuffer>);
}
