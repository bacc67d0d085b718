import { attribute, child, children, type OfficePackage, type Styles } from "@medpunct/ooxml";
import { asText } from "../markup.js";
import { appendXml, fromXml, partOrNew } from "./parts.js";

/** Styles that Word saves only once they are used. These differ from the text around them only in weight and spacing. */
const HEADINGS = [
  { id: "Title", name: "Title", before: 0, outline: "" },
  { id: "Heading1", name: "heading 1", before: 240, outline: '<w:outlineLvl w:val="0"/>' },
  { id: "Heading2", name: "heading 2", before: 120, outline: '<w:outlineLvl w:val="1"/>' },
];
/** What the report takes from its placeholder's run. A highlight or bold type only marks the placeholder out. */
const TYPEFACE = /^(?:rFonts|color|sz|szCs|lang)$/;
/** What it takes from that paragraph, and what it may have of its own, in the order that the schema demands. */
const LAYOUT = ["pStyle", "keepNext", "keepLines", "framePr", "numPr", "tabs", "bidi", "spacing", "ind", "jc"];
/** Twentieths of a point between paragraphs, where a template leaves none. */
const GAP = "120";

/** Adds the heading styles that a template lacks, and returns their ids. */
export function addMissingStyles(file: OfficePackage): Set<string> {
  const part = partOrNew(file, "styles");
  const styles = children(part, "style");
  const known = styles.flatMap((style) => [
    attribute(style, "styleId"),
    attribute(child(style, "name"))?.toLowerCase(),
  ]);
  const normal = styles.find((style) => attribute(child(style, "name"))?.toLowerCase() === "normal");
  const base = normal ? `<w:basedOn w:val="${asText(attribute(normal, "styleId") ?? "")}"/>` : "";
  const missing = HEADINGS.filter(({ id, name }) => !known.includes(id) && !known.includes(name.toLowerCase()));
  for (const { id, name, before, outline } of missing) {
    const paragraph = `<w:pPr><w:keepNext/><w:spacing w:before="${before}" w:after="60"/>${outline}</w:pPr>`;
    const content = `<w:name w:val="${name}"/>${base}<w:qFormat/>${paragraph}<w:rPr><w:b/></w:rPr>`;
    appendXml(part, `<w:style w:type="paragraph" w:styleId="${id}">${content}</w:style>`);
  }
  return new Set(missing.map(({ id }) => id));
}

export function propertiesOf(element: Element, name: "pPr" | "rPr"): Element {
  return child(element, name) ?? element.insertBefore(fromXml(element, `<w:${name}/>`), element.firstChild);
}

function setTypeface(paragraph: Element, typeface: readonly Element[]): void {
  // A list's number is set like its paragraph's mark.
  for (const holder of typeface.length > 0 ? [...children(paragraph, "r"), propertiesOf(paragraph, "pPr")] : []) {
    const properties = holder.localName === "r" ? propertiesOf(holder, "rPr") : appendXml(holder, "<w:rPr/>");
    for (const property of typeface) properties.appendChild(property.cloneNode(true));
  }
}

function setLayout(paragraph: Element, model: Element): void {
  const properties = propertiesOf(paragraph, "pPr");
  const isItem = child(properties, "numPr") !== undefined;
  for (const name of LAYOUT) {
    const own = child(properties, name);
    const taken = name === "numPr" || (isItem && name === "ind") ? undefined : child(model, "pPr", name);
    if (own) properties.removeChild(own);
    // A list's items take the placeholder's style too, in place of Word's List Paragraph.
    const chosen = taken?.cloneNode(true) ?? (name === "pStyle" ? undefined : own);
    if (chosen) properties.appendChild(chosen);
  }
}

/** Letterheads are often spaced with empty lines, and a report's paragraphs would then run together. */
function keepApart(paragraph: Element, styles: Styles): void {
  const spacings = styles.ofParagraph(paragraph, "spacing");
  const space = (side: string): number => Number(spacings.map((one) => attribute(one, side)).find(Boolean) ?? 0);
  if (space("before") + space("after") > 0) return;
  const properties = propertiesOf(paragraph, "pPr");
  const next = child(properties, "ind") ?? child(properties, "jc") ?? null;
  const spacing = child(properties, "spacing") ?? properties.insertBefore(fromXml(paragraph, "<w:spacing/>"), next);
  spacing.setAttributeNS(spacing.namespaceURI, "w:after", GAP);
}

/**
 * Makes a paragraph of the report look like its placeholder, which `model` holds. A heading keeps the
 * template's style for it, and one in `ownStyles` takes the placeholder's typeface.
 */
export function matchLooks(paragraph: Element, model: Element, styles: Styles, ownStyles: ReadonlySet<string>): void {
  const run = child(model, "r") as Element;
  const style = attribute(child(paragraph, "pPr", "pStyle"));
  if (style === undefined || child(paragraph, "pPr", "numPr")) {
    setLayout(paragraph, model);
    keepApart(paragraph, styles);
    setTypeface(
      paragraph,
      children(child(run, "rPr")).filter(({ localName }) => TYPEFACE.test(localName)),
    );
  } else if (ownStyles.has(style)) {
    setTypeface(
      paragraph,
      ["rFonts", "sz"].flatMap((name: string) => styles.ofRun(run, model, name)[0] ?? []),
    );
  }
}
