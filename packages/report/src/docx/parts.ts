import { children, type OfficePackage, parseXml, WORD_NAMESPACE } from "@medpunct/ooxml";

export const WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";

const rootOf = (name: string, xml: string = ""): Element =>
  parseXml(`<w:${name} xmlns:w="${WORD_NAMESPACE}">${xml}</w:${name}>`);

/** An element of Word's, made for the document that `near` is in. */
export const fromXml = (near: Element, xml: string): Element =>
  near.ownerDocument.importNode(children(rootOf("body", xml))[0], true);

export const appendXml = (parent: Element, xml: string): Element => parent.appendChild(fromXml(parent, xml));

/** A file's styles or comments, added empty if it has none. */
export function partOrNew(file: OfficePackage, type: "styles" | "comments"): Element {
  const found = file.relationships().find((relationship): boolean => relationship.type === type);
  return (
    (found && file.xml(found.path)) ??
    file.add(type, `${type}.xml`, `${WORD_TYPE}.${type}+xml`, file.related(type) ?? rootOf(type))
  );
}
