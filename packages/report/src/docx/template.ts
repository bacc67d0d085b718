import { attribute, child, children, descendants, type OfficePackage, stylesOf } from "@medpunct/ooxml";
import { type IPatch, type PatchDocumentOptions, PatchType, patchDocument, TextRun } from "docx";
import { asText } from "../markup.js";
import type { StructuredReport } from "../tree.js";
import { AUTHOR, type Comment, createContentWriter, runsOfText } from "./content.js";
import { addMissingStyles } from "./looks.js";
import type { DocxOptions } from "./options.js";
import { appendXml, partOrNew, WORD_TYPE } from "./parts.js";
import { openTemplate, REPORT, type Template, valuesFor } from "./placeholders.js";
import { closeSlot, openSlot, slotsIn } from "./slots.js";

/** Noncharacters, which stand for a template's braces so that braces in a field or in the report stay text. */
const [START, END] = ["\ufdd0", "\ufdd1"];

const marker = (name: string): string => START + name + END;
const inline = (runs: TextRun[]): IPatch => ({ type: PatchType.PARAGRAPH, children: runs });

/** The library would also fill the template's comments and building blocks, so it is given only what it needs. */
async function patch(
  { file, shown }: Template,
  options: Omit<PatchDocumentOptions, "data" | "outputType">,
): Promise<void> {
  const definitions = file.relationships().filter(({ type }): boolean => type === "styles" || type === "numbering");
  const needed = new Set([...shown, ...definitions.map(({ path }) => path)].map((path) => path.toLowerCase()));
  const data = file.save((path: string): boolean => needed.has(path.toLowerCase()) || /\.rels$|^\[/.test(path));
  file.merge(await patchDocument({ ...options, data, outputType: "uint8array", keepOriginalStyles: true }));
}

function addComments(file: OfficePackage, comments: readonly Comment[]): void {
  for (const { id, text } of comments) {
    const paragraph = `<w:p><w:r><w:t xml:space="preserve">${asText(text)}</w:t></w:r></w:p>`;
    appendXml(partOrNew(file, "comments"), `<w:comment w:id="${id}" w:author="${AUTHOR}">${paragraph}</w:comment>`);
  }
}

function firstFreeCommentId(file: OfficePackage): number {
  const ids = children(file.related("comments")).map((comment: Element) => Number(attribute(comment, "id")) || 0);
  return Math.max(-1, ...ids) + 1;
}

/** Word would put a linked control's stored text back, replace a prompt at the first key, and allow plain text one line. */
const UNFILLED = ["dataBinding", "showingPlcHdr", "text"];

/** Makes each content control that holds a placeholder keep what fills it. */
function releaseControls(part: Element): void {
  for (const control of descendants(part, "sdt")) {
    const properties = control.textContent?.includes(START) ? child(control, "sdtPr") : undefined;
    for (const setting of UNFILLED.flatMap((name: string) => children(properties, name)))
      properties?.removeChild(setting);
  }
}

/** A report in a template, with the template's fields filled. Its own styles win. */
export async function inTemplate(
  bytes: Uint8Array,
  report: StructuredReport,
  options: DocxOptions,
): Promise<Uint8Array> {
  const template = openTemplate(bytes);
  const { file, placeholders } = template;
  const body = (): Element => file.xml(file.main()) as Element;
  const values = valuesFor(template, options);
  const ownStyles = addMissingStyles(file);
  // First each placeholder, however it was typed and cut up, becomes one run.
  const markers = [...placeholders].map(([typed, name]) => [typed, inline([new TextRun(marker(name))])]);
  await patch(template, { patches: Object.fromEntries(markers) });
  for (const path of template.shown) releaseControls(file.xml(path) as Element);

  const patches = new Map([...values].map(([name, value]) => [name, inline(runsOfText(value))]));
  const { write, lists, comments } = createContentWriter(firstFreeCommentId(file));
  const title = values.has("title") ? undefined : options.title;
  const places = descendants(body(), "t").filter(({ textContent }): boolean => textContent === marker(REPORT));
  for (const [i, place] of places.entries()) {
    const name = `{${i}}`;
    openSlot(place.parentNode as Element, marker(name));
    patches.set(name, { type: PatchType.DOCUMENT, children: write(report, { review: options.review, title }) });
  }
  await patch(template, {
    patches: Object.fromEntries(patches),
    placeholderDelimiters: { start: START, end: END },
    numbering: { config: lists },
  });

  const styles = stylesOf(file);
  for (const slot of slotsIn(body())) closeSlot(slot, styles, ownStyles);
  addComments(file, comments);
  file.setContentType(file.main(), `${WORD_TYPE}.document.main+xml`);
  return file.save();
}
