import { child, children, descendants, type Styles } from "@medpunct/ooxml";
import { matchLooks, propertiesOf } from "./looks.js";
import { appendXml, fromXml } from "./parts.js";
import { paragraphOf } from "./placeholders.js";

/**
 * The library replaces a placeholder's whole paragraph, with any logo, text or section break in it. So
 * that paragraph is first cut in two. A slot holds a model of the placeholder, the first half and the
 * report, and the second half follows it.
 */
const SLOT = "medpunctSlot";

const remove = (node: Node | undefined): unknown => node?.parentNode?.removeChild(node);
const isProperties = ({ localName }: Element): boolean => localName.endsWith("Pr");
const contentOf = (paragraph: Element): Element[] => children(paragraph).filter((one) => !isProperties(one));

/** Brings a run out of any link, content control or tracked change, so that its paragraph can be cut at it. */
function lift(run: Element, paragraph: Element): void {
  while (run.parentNode !== paragraph) {
    const wrapper = run.parentNode as Element;
    for (const inner of contentOf(wrapper)) wrapper.parentNode?.insertBefore(inner, wrapper);
    remove(wrapper);
  }
}

/** Cuts the paragraph at a placeholder's run, and puts `marker` between the halves, in a paragraph of its own. */
export function openSlot(run: Element, marker: string): void {
  const after = paragraphOf(run);
  lift(run, after);
  const slot = after.parentNode?.insertBefore(fromXml(after, `<w:${SLOT}/>`), after) as Element;
  const [model, before] = [appendXml(slot, "<w:p/>"), appendXml(slot, "<w:p/>")];
  const properties = child(after, "pPr");
  for (const copy of properties ? [model, before] : []) {
    copy.appendChild((properties as Element).cloneNode(true));
    remove(child(copy, "pPr", "sectPr"));
  }
  remove(child(after, "pPr", "pageBreakBefore"));
  const content = contentOf(after);
  for (const element of content.slice(0, content.indexOf(run))) before.appendChild(element);
  remove(child(model.appendChild(run), "t"));
  appendXml(slot, `<w:p><w:r><w:t>${marker}</w:t></w:r></w:p>`);
}

/** Last first, so that a paragraph follows each even where two placeholders shared one. */
export const slotsIn = (body: Element): Element[] => descendants(body, SLOT).reverse();

/** Whether it shows anything on its line. A bookmark or a floating picture does not. */
function showsSomething(element: Element): boolean {
  if (element.localName === "t") return element.textContent?.trim() !== "";
  if (element.localName === "anchor" || /position:\s*absolute/.test(element.getAttribute("style") ?? "")) return false;
  return /^(?:inline|imagedata|sym|br|oMath)$/.test(element.localName) || contentOf(element).some(showsSomething);
}

/** Moves what a half holds, its page or section break included, into the report's paragraph beside it. */
function absorb(half: Element, paragraph: Element, side: "start" | "end"): void {
  const properties = propertiesOf(paragraph, "pPr");
  const next = side === "start" ? properties.nextSibling : null;
  for (const element of contentOf(half)) {
    for (const space of children(element, "t")) remove(space);
    if (element.localName !== "r" || contentOf(element).length > 0) paragraph.insertBefore(element, next);
  }
  const [pageBreak, section] = [child(half, "pPr", "pageBreakBefore"), child(half, "pPr", "sectPr")];
  const afterKeeps = children(properties).find(({ localName }) => !/^(?:pStyle|keep\w+)$/.test(localName));
  if (pageBreak) properties.insertBefore(pageBreak, afterKeeps ?? null);
  if (section) properties.appendChild(section);
  remove(half);
}

/** Leaves a filled slot's paragraphs in its place. A half that shows nothing takes no line of its own. */
export function closeSlot(slot: Element, styles: Styles, ownStyles: ReadonlySet<string>): void {
  const [model, before, ...report] = children(slot);
  const after = slot.nextSibling as Element;
  for (const paragraph of report) matchLooks(paragraph, model, styles, ownStyles);
  remove(model);
  if (!showsSomething(before)) absorb(before, report[0] ?? after, "start");
  if (report.length > 0 && !showsSomething(after)) absorb(after, report[report.length - 1], "end");
  for (const paragraph of children(slot)) slot.parentNode?.insertBefore(paragraph, slot);
  remove(slot);
}
