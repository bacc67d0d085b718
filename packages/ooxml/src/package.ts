import { strToU8, unzipSync, zipSync } from "fflate";
import { attribute, children, parseXml, serializeXml } from "./xml.js";

const CONTENT_TYPES = "[Content_Types].xml";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const OFFICE_RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/** Where Word puts the main part, and where it is sought in a file that has no relationships. */
const USUAL_MAIN = "word/document.xml";

export interface Relationship {
  id: string;
  /** The last word of its type: `styles`, `header`. */
  type: string;
  /** The part that it leads to. */
  path: string;
}

/** A file in the Open Packaging Conventions. Changes to the XML that it hands out are kept. */
export interface OfficePackage {
  /** The path of the main part. */
  main(): string;
  /** The parts that a part refers to, by default the main one. */
  relationships(from?: string): Relationship[];
  /** The XML of the main part's first related part of a type. */
  related(type: string): Element | undefined;
  xml(path: string): Element | undefined;
  paths(): string[];
  setContentType(path: string, contentType: string): void;
  /** Adds a part beside the main one, and related to it. */
  add(type: string, name: string, contentType: string, root: Element): Element;
  /** Gives the main part the name that Word gives it. */
  renameMain(): void;
  /** Takes parts from a zip, in place of any of the same names. */
  merge(zip: Uint8Array): void;
  /** A zip of all the parts, or of those that `include` takes. */
  save(include?: (path: string) => boolean): Uint8Array;
}

const relationshipsPath = (part: string): string => part.replace(/[^/]*$/, "_rels/$&.rels");

/** A target is a URL, relative to the part that names it. */
const resolve = (target: string, from: string): string =>
  decodeURIComponent(new URL(target, `file:///${from}`).pathname.slice(1));

function decodeXml(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function append(parent: Element, name: string, attributes: Record<string, string>): void {
  const element = parent.appendChild(parent.ownerDocument.createElementNS(parent.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
}

/** Opens a zip. Throws if it is none, or if a part that `include` takes would unpack to over `largest` bytes. */
export function openPackage(
  zip: Uint8Array,
  { largest = Number.POSITIVE_INFINITY, include }: { largest?: number; include?: (path: string) => boolean } = {},
): OfficePackage {
  /** By path in lower case, since names that differ only in case are one part's. */
  const parts = new Map<string, { path: string; content: Uint8Array | Element }>();
  const put = (path: string, content: Uint8Array | Element): unknown =>
    parts.set(path.toLowerCase(), { path, content });

  function merge(bytes: Uint8Array): void {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      const isWanted = !name.endsWith("/") && (include?.(name) ?? true);
      if (isWanted && originalSize > largest) throw new RangeError("A part is too large.");
      return isWanted;
    };
    for (const [name, content] of Object.entries(unzipSync(bytes, { filter })))
      put(name.replaceAll("\\", "/"), content);
  }

  function xml(path: string): Element | undefined {
    const part = parts.get(path.toLowerCase());
    if (part && ArrayBuffer.isView(part.content)) part.content = parseXml(decodeXml(part.content));
    return part?.content as Element | undefined;
  }

  function xmlOrNew(path: string, empty: string): Element {
    if (!xml(path)) put(path, parseXml(empty));
    return xml(path) as Element;
  }

  const links = (from: string): Element[] =>
    children(xml(relationshipsPath(from))).filter((link) => attribute(link, "TargetMode") !== "External");
  const typeOf = (link: Element): string => attribute(link, "Type")?.split("/").at(-1) ?? "";
  const pathOf = (link: Element, from: string): string => resolve(attribute(link, "Target") ?? "", from);
  const mainLink = (): Element | undefined => links("").find((link: Element) => typeOf(link) === "officeDocument");
  const override = (path: string): Element | undefined =>
    children(xml(CONTENT_TYPES)).find(
      (type) => attribute(type, "PartName")?.toLowerCase() === `/${path.toLowerCase()}`,
    );

  function main(): string {
    const link = mainLink();
    return link ? pathOf(link, "") : USUAL_MAIN;
  }

  const relationships = (from: string = main()): Relationship[] =>
    links(from).map((link) => ({ id: attribute(link, "Id") ?? "", type: typeOf(link), path: pathOf(link, from) }));

  function setContentType(path: string, ContentType: string): void {
    const types = xmlOrNew(CONTENT_TYPES, `<Types xmlns="${PACKAGE}/content-types"/>`);
    const old = override(path);
    if (old) types.removeChild(old);
    append(types, "Override", { PartName: `/${path}`, ContentType });
  }

  function move(from: string, to: string): void {
    const part = parts.get(from.toLowerCase());
    parts.delete(from.toLowerCase());
    if (part) put(to, part.content);
  }

  merge(zip);
  return {
    ...{ main, relationships, xml, setContentType, merge },
    related(type) {
      const found = relationships().find((link: Relationship): boolean => link.type === type);
      return xml(found?.path ?? `word/${type}.xml`);
    },
    paths: () => [...parts.values()].map(({ path }) => path),
    add(type, name, contentType, root) {
      const path = resolve(name, main());
      put(path, root);
      setContentType(path, contentType);
      const list = xmlOrNew(relationshipsPath(main()), `<Relationships xmlns="${PACKAGE}/relationships"/>`);
      append(list, "Relationship", {
        Id: `medpunct-${type}`,
        Type: `${OFFICE_RELATIONSHIPS}/${type}`,
        Target: name,
      });
      return root;
    },
    renameMain() {
      const old = main();
      if (old === USUAL_MAIN) return;
      for (const link of links(old)) link.setAttribute("Target", encodeURI(`/${pathOf(link, old)}`));
      mainLink()?.setAttribute("Target", USUAL_MAIN);
      override(old)?.setAttribute("PartName", `/${USUAL_MAIN}`);
      move(old, USUAL_MAIN);
      move(relationshipsPath(old), relationshipsPath(USUAL_MAIN));
    },
    save(include = () => true) {
      const chosen = [...parts.values()].filter(({ path }) => include(path));
      const bytesOf = (content: Uint8Array | Element): Uint8Array =>
        ArrayBuffer.isView(content) ? content : strToU8(serializeXml(content));
      return zipSync(Object.fromEntries(chosen.map(({ path, content }) => [path, bytesOf(content)])));
    },
  };
}
