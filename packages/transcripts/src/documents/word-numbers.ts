const all = (root: Document | Element | undefined, tag: string): Element[] =>
  Array.from(root?.getElementsByTagName(tag) ?? []);
const child = (parent: Element | undefined, tag: string): Element | undefined =>
  Array.from(parent?.childNodes ?? []).find(({ nodeName }) => nodeName === tag) as Element | undefined;
const settingOf = (parent: Element | undefined, tag: string): string | undefined =>
  child(parent, tag)?.getAttribute("w:val") ?? undefined;
const withId = (elements: Element[], name: string, id: string | undefined): Element | undefined =>
  elements.find((element: Element) => element.getAttribute(name) === id);

function labelOf(format: string, count: number): string {
  if (format === "bullet") return "- ";
  const letter = String.fromCharCode(97 + ((count - 1) % 26));
  return `${{ lowerLetter: letter, upperLetter: letter.toUpperCase() }[format] ?? count}. `;
}

/** Types out the list numbers that Word works out as it shows a document, and drops hidden text. mammoth does neither. */
export function showAsWordDoes(document: Document, numbering?: Document, styles?: Document): void {
  for (const run of all(document, "w:r")) {
    const hidden = child(child(run, "w:rPr"), "w:vanish");
    if (hidden && !/^(?:0|false)$/.test(hidden.getAttribute("w:val") ?? "")) run.parentNode?.removeChild(run);
  }
  const [lists, abstracts, styled] = [all(numbering, "w:num"), all(numbering, "w:abstractNum"), all(styles, "w:style")];
  const counts = new Map<string, number[]>();
  for (const paragraph of all(document, "w:p")) {
    const properties = child(paragraph, "w:pPr");
    const listed =
      child(properties, "w:numPr") ??
      child(child(withId(styled, "w:styleId", settingOf(properties, "w:pStyle")), "w:pPr"), "w:numPr");
    const [id = "0", depth = "0"] = [settingOf(listed, "w:numId"), settingOf(listed, "w:ilvl")];
    if (id === "0" || all(paragraph, "w:t").length === 0) continue;
    const list = withId(lists, "w:numId", id);
    const level = withId(
      all(withId(abstracts, "w:abstractNumId", settingOf(list, "w:abstractNumId")), "w:lvl"),
      "w:ilvl",
      depth,
    );
    const start =
      settingOf(withId(all(list, "w:lvlOverride"), "w:ilvl", depth), "w:startOverride") ??
      settingOf(level, "w:start") ??
      "1";
    const own = (counts.get(id) ?? []).slice(0, Number(depth) + 1);
    own[Number(depth)] = (own[Number(depth)] ?? Number(start) - 1) + 1;
    counts.set(id, own);
    const format = settingOf(level, "w:numFmt") ?? "decimal";
    if (format === "none") continue;
    const run = paragraph.insertBefore(
      document.createElementNS(paragraph.namespaceURI, "w:r"),
      properties?.nextSibling ?? null,
    );
    run
      .appendChild(document.createElementNS(paragraph.namespaceURI, "w:t"))
      .appendChild(document.createTextNode(labelOf(format, own[Number(depth)])));
  }
}
