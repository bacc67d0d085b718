import { descendants, type OfficePackage, openPackage, WORD_NAMESPACE } from "@medpunct/ooxml";
import { MedpunctError } from "@medpunct/tagger";
import type { DocxOptions } from "./options.js";

export const REPORT = "report";

/** `{{date}}`, `{{ NHS number }}`. */
const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
/** The parts besides the body that show on the page. */
const SHOWN = /^(?:header|footer|footnotes|endnotes)$/;
const LARGEST_PART = 200_000_000;

export interface Template {
  file: OfficePackage;
  /** The paths of the parts that may hold placeholders. */
  shown: string[];
  /** Each placeholder as it was typed, without its braces, and its name. */
  placeholders: Map<string, string>;
}

const refuse = (message: string): never => {
  throw new MedpunctError("BAD_OPTION", message);
};

/** Word curls an apostrophe and lengthens a dash as they are typed, and a shell does not. */
const nameOf = (typed: string): string =>
  typed.trim().replace(/\s+/g, " ").replace(/[‘’]/g, "'").replace(/[–—]/g, "-").toLowerCase();

export function paragraphOf(node: Node): Element {
  let at = node.parentNode as Element;
  while (at.localName !== "p") at = at.parentNode as Element;
  return at;
}

/** Word cuts typed text into runs at will, so placeholders are sought in whole paragraphs. */
function paragraphTexts(part: Element | undefined): string[] {
  const texts = new Map<Element, string>();
  for (const text of part ? descendants(part, "t") : [])
    texts.set(paragraphOf(text), (texts.get(paragraphOf(text)) ?? "") + text.textContent);
  return [...texts.values()];
}

function placeholdersIn(text: string): string[] {
  if (/\{\{|\}\}/.test(text.replace(PLACEHOLDER, "")))
    refuse(
      "The template has a {{ or a }} that is not part of a whole placeholder. Write each as {{name}}, on one line.",
    );
  return [...text.matchAll(PLACEHOLDER)].map(([, typed]) => typed);
}

function read(bytes: Uint8Array): Omit<Template, "placeholders"> & { body: string[]; others: string[] } {
  try {
    const file = openPackage(bytes, { largest: LARGEST_PART });
    if (file.xml(file.main())?.localName === "document") {
      file.renameMain();
      const paths = file.relationships().flatMap(({ type, path }) => (SHOWN.test(type) ? [path] : []));
      const [body, ...others] = [file.main(), ...paths].map((path: string) => paragraphTexts(file.xml(path)));
      return { file, shown: [file.main(), ...paths], body, others: others.flat() };
    }
  } catch {
    // Reported below, as for a zip file that holds no document.
  }
  return refuse("The template is not a Word document, or is damaged. Save it as .docx or .dotx, with no password.");
}

export function openTemplate(bytes: Uint8Array): Template {
  const { file, shown, body, others } = read(bytes);
  if (file.xml(file.main())?.namespaceURI !== WORD_NAMESPACE)
    refuse("The template is a Strict Open XML document. Save it as an ordinary Word document.");
  if (file.relationships().some(({ type }): boolean => type === "vbaProject"))
    refuse("The template has macros. Save it as .docx or .dotx.");
  const [inBody, elsewhere] = [body, others].map((texts: string[]) => texts.flatMap(placeholdersIn));
  if (elsewhere.map(nameOf).includes(REPORT))
    refuse("The template has {{report}} in a header, a footer or a note. Move it to the body.");
  if (!inBody.map(nameOf).includes(REPORT))
    refuse("The template has no place for the report. Type {{report}} where it should go.");
  return { file, shown, placeholders: new Map([...inBody, ...elsewhere].map((typed) => [typed, nameOf(typed)])) };
}

const fieldsOf = ({ placeholders }: Template): string[] =>
  [...new Set(placeholders.values())].filter((name: string): boolean => name !== REPORT);

/** The text for each of a template's fields. Throws if one has none. */
export function valuesFor(
  template: Template,
  { title, subject, author, date, fields }: DocxOptions,
): Map<string, string> {
  const given = [...Object.entries({ title, subject, author, date }), ...Object.entries(fields ?? {})];
  const values = new Map(given.flatMap(([name, value]) => (value === undefined ? [] : [[nameOf(name), value]])));
  if (values.has(REPORT)) refuse("{{report}} takes the report itself. Give the field another name.");
  const unfilled = fieldsOf(template).filter((name: string): boolean => !values.has(name));
  if (unfilled.length > 0) {
    const names = unfilled.map((name: string): string => `{{${name}}}`).join(", ");
    refuse(`Nothing fills ${names} in the template. Give each a value, as with --field "${unfilled[0]}=…".`);
  }
  return new Map(fieldsOf(template).map((name: string) => [name, values.get(name) as string]));
}

/** The names of a template's placeholders besides `{{report}}`, in lower case. Throws if it cannot be used. */
export const templateFields = (template: Uint8Array): string[] => fieldsOf(openTemplate(template));

/**
 * Throws if `toDocx` would refuse this template with these fields, so that a caller can find out before any work.
 * `onNotice` is told of values that the template has no place for.
 */
export function checkTemplate(options: DocxOptions, onNotice?: (message: string) => void): void {
  if (!options.template) return;
  const used = valuesFor(openTemplate(options.template), options);
  const { subject, author, date, fields } = options;
  const unused = Object.entries({ subject, author, date, ...fields }).filter(
    ([name, value]): boolean => Boolean(value) && !used.has(nameOf(name)),
  );
  const names = unused.map(([name]): string => `{{${nameOf(name)}}}`).join(", ");
  if (names) onNotice?.(`The template has no ${names}, so what was given for it is not in the letter.`);
}
