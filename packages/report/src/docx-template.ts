import { MedpunctError } from "@medpunct/tagger";
import { DOMParser, XMLSerializer } from "@xmldom/xmldom";
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";

const PLACEHOLDER = "{{report}}";
const RELATIONSHIPS = "word/_rels/document.xml.rels";
/** Added to the report's list and comment numbers, so that none meets one of the template's. */
const OFFSET = 10_000;
const NUMBERED = /(<w:(?:numId|abstractNumId) w:val="|<w:comment\w*\b[^>]*? w:id="| w:(?:numId|abstractNumId)=")(\d+)/g;

const parse = (xml: string): Document => new DOMParser().parseFromString(xml, "text/xml");
const all = (root: Document | Element, tag: string): Element[] => Array.from(root.getElementsByTagName(tag));

function change(files: Unzipped, path: string, action: (part: Document) => void): void {
  const part = parse(strFromU8(files[path]));
  action(part);
  files[path] = strToU8(new XMLSerializer().serializeToString(part));
}

function append(files: Unzipped, path: string, tag: string, attributes: Record<string, string>): void {
  change(files, path, (part: Document): void => {
    const element = part.documentElement.appendChild(part.createElementNS(part.documentElement.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  });
}

/** Gives the template one of the report's parts, or adds the part's entries to the one that it has. */
function mergePart(files: Unzipped, name: string, own: Document, tags: readonly string[]): void {
  const path = `word/${name}.xml`;
  if (!files[path]) {
    files[path] = strToU8(new XMLSerializer().serializeToString(own));
    const ContentType = `application/vnd.openxmlformats-officedocument.wordprocessingml.${name}+xml`;
    append(files, "[Content_Types].xml", "Override", { PartName: `/${path}`, ContentType });
    const Type = `http://schemas.openxmlformats.org/officeDocument/2006/relationships/${name}`;
    append(files, RELATIONSHIPS, "Relationship", { Id: `medpunct-${name}`, Type, Target: `${name}.xml` });
    return;
  }
  change(files, path, (part: Document): void => {
    const styles = new Set(all(part, "w:style").map((style: Element) => style.getAttribute("w:styleId")));
    // Word wants all the abstract lists before the first concrete one.
    const firstList = all(part, "w:num")[0] ?? null;
    for (const entry of tags.flatMap((tag: string) => all(own, tag))) {
      if (entry.tagName !== "w:style" || !styles.has(entry.getAttribute("w:styleId")))
        part.documentElement.insertBefore(part.importNode(entry, true), entry.tagName === "w:style" ? null : firstList);
    }
  });
}

function openTemplate(template: Uint8Array): Unzipped {
  try {
    const files = unzipSync(template);
    if (files["word/document.xml"] && files["[Content_Types].xml"]) return files;
  } catch {
    // Reported below, as for a zip file that holds no document.
  }
  throw new MedpunctError("BAD_OPTION", "The template is not a Word document. Save it as .docx.");
}

/** Puts the body of one Word file in place of another's placeholder. The template's own styles win. */
export function fillTemplate(template: Uint8Array, report: Uint8Array): Uint8Array {
  const [files, own] = [openTemplate(template), unzipSync(report)];
  const ownPart = (name: string): Document => {
    const part = strFromU8(own[`word/${name}.xml`]).replace(/<[^>]+>/g, (tag: string) =>
      tag.replace(NUMBERED, (_, before, id) => before + (Number(id) + OFFSET)),
    );
    return parse(part.replace(/ w15:restartNumberingAfterBreak="0"/g, ""));
  };
  change(files, "word/document.xml", (document: Document): void => {
    // Word cuts typed text into runs at will, so the placeholder is sought in whole paragraphs.
    const slot = all(document, "w:p").findLast(
      (paragraph: Element): boolean => paragraph.textContent?.trim().toLowerCase() === PLACEHOLDER,
    );
    if (!slot)
      throw new MedpunctError(
        "BAD_OPTION",
        `The template has no place for the report. Give it a paragraph that holds only ${PLACEHOLDER}.`,
      );
    const paragraphs = all(ownPart("document"), "w:p");
    for (const paragraph of paragraphs.length > 0 ? paragraphs : [document.createElement("w:p")])
      slot.parentNode?.insertBefore(document.importNode(paragraph, true), slot);
    slot.parentNode?.removeChild(slot);
  });
  files[RELATIONSHIPS] ??= strToU8(
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>',
  );
  mergePart(files, "styles", ownPart("styles"), ["w:style"]);
  mergePart(files, "numbering", ownPart("numbering"), ["w:abstractNum", "w:num"]);
  mergePart(files, "comments", ownPart("comments"), ["w:comment"]);
  return zipSync(files);
}
