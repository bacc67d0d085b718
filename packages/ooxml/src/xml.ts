import { DOMParser, XMLSerializer } from "@xmldom/xmldom";

export const WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

const ELEMENT_NODE = 1;

function fail(): never {
  throw new SyntaxError("The XML is not well-formed."); // The parser's own message would quote the text.
}

/** The root of some XML. Throws a `SyntaxError` if it is not well-formed. */
export function parseXml(xml: string): Element {
  const parser = new DOMParser({ errorHandler: { warning: fail, error: fail, fatalError: fail } });
  return parser.parseFromString(xml, "text/xml").documentElement ?? fail();
}

export const serializeXml = (root: Element): string =>
  `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${new XMLSerializer().serializeToString(root)}`;

/** The child elements, or those of one name. Names are local, since a file may choose any prefix. */
export function children(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === ELEMENT_NODE && (!name || (node as Element).localName === name)) found.push(node as Element);
  }
  return found;
}

/** The first element down a path of names. */
export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((at: Element | undefined, name: string) => children(at, name)[0], parent);

/** The elements of this name anywhere below `root`, in its own namespace. */
export const descendants = (root: Element, name: string): Element[] =>
  Array.from(root.getElementsByTagNameNS(root.namespaceURI, name));

export const attribute = (element: Element | undefined, name: string = "val"): string | undefined =>
  Array.from(element?.attributes ?? []).find(({ localName }: Attr): boolean => localName === name)?.value;

/** Whether a switch such as `<w:strike/>` is there and not turned off. */
export const isOn = (property: Element | undefined): boolean =>
  property !== undefined && !/^(?:0|false|off)$/.test(attribute(property) ?? "");
