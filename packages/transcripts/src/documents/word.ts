import { attribute, child, children, isOn, type OfficePackage, openPackage, stylesOf } from "@medpunct/ooxml";
import { MedpunctError } from "@medpunct/tagger";
import { LIMITS } from "../transcript.js";
import { createPage, type Omissions, type OnNotice, reportOmissions } from "./page.js";
import { unreadable } from "./symbols.js";
import { createLabeller } from "./word-lists.js";
import { fontOf, formFieldText, lookOf, textOf } from "./word-runs.js";

/** Properties, deleted and moved text, and the reading that is set above a word. */
const UNSEEN = /Pr$|^(?:del|moveFrom|rt)$/;
const UNREADABLE = /^(?:oMath|altChunk|subDoc)$/;
/** Charts, SmartArt and other programs' objects, whose text lies in parts of their own. */
const OBJECTS = /^(?:chart|relIds|OLEObject)$/;
const OTHER_FILES: Readonly<Record<string, string>> = {
  workbook: "The input is an Excel workbook. Save the text as .docx or plain text.",
  presentation: "The input is a PowerPoint presentation. Save the text as .docx or plain text.",
};

/** The children that show. Of content that is given twice, for new readers and for old, one form is taken. */
function shownIn(parent: Element | undefined): Element[] {
  return children(parent).flatMap((element: Element): Element[] => {
    if (UNREADABLE.test(element.localName)) unreadable();
    if (element.localName !== "AlternateContent") return UNSEEN.test(element.localName) ? [] : [element];
    const hasText = (form?: Element): boolean => Boolean(form?.textContent?.trim());
    const fallback = child(element, "Fallback");
    return shownIn(hasText(fallback) ? fallback : (child(element, "Choice") ?? fallback));
  });
}

function readBody(file: OfficePackage, body: Element | undefined, omissions: Omissions): string {
  const styles = stylesOf(file);
  const labelOf = createLabeller(file, styles);
  const page = createPage(omissions);
  /** Text boxes follow the paragraph that holds them, and notes the body. */
  const boxes: Element[] = [];
  const notes = new Set<Element>();
  /** For each field that is open, whether its instruction is still going on. */
  const fields: boolean[] = [];

  function findAsides(element: Element): void {
    const kind = /^(footnote|endnote)Reference$/.exec(element.localName)?.[1];
    const note =
      kind && children(file.related(`${kind}s`)).find((one) => attribute(one, "id") === attribute(element, "id"));
    if (note) notes.add(note);
    else if (element.localName === "txbxContent") boxes.push(element);
    else if (OBJECTS.test(element.localName)) omissions.objects++;
    else for (const inner of shownIn(element)) findAsides(inner);
  }

  function readFieldMark(mark: Element): string {
    const type = attribute(mark, "fldCharType");
    if (type !== "begin") fields.pop();
    const text = type === "begin" && !fields.includes(true) ? formFieldText(mark) : "";
    if (type !== "end") fields.push(type === "begin");
    return text;
  }

  function readRun(run: Element, paragraph: Element): void {
    const isHidden = styles.isToggled(run, paragraph, "vanish");
    const [look, font] = [lookOf(run, paragraph, styles), fontOf(run, paragraph, styles)];
    for (const element of shownIn(run)) {
      const formText = element.localName === "fldChar" ? readFieldMark(element) : undefined;
      if (isHidden || (formText === undefined && fields.includes(true))) continue;
      const text = formText ?? textOf(element, font);
      if (text !== undefined) page.write(text, look);
      else if (element.localName === "ruby") readInline(element, paragraph);
      else if (!look.struck) findAsides(element);
    }
  }

  function readInline(parent: Element, paragraph: Element): void {
    for (const element of shownIn(parent)) (element.localName === "r" ? readRun : readInline)(element, paragraph);
  }

  function readParagraph(paragraph: Element): void {
    readInline(paragraph, paragraph);
    const mark = child(paragraph, "pPr", "rPr");
    const isDropCap = /^(?:drop|margin)$/.test(attribute(child(paragraph, "pPr", "framePr"), "dropCap") ?? "");
    const runsOn = isDropCap || Boolean(child(mark, "del") ?? child(mark, "moveFrom")) || isOn(child(mark, "vanish"));
    page.endParagraph(runsOn && paragraph.nextSibling ? { runsOn } : { label: labelOf(paragraph) });
    for (const box of boxes.splice(0)) readApart(box);
  }

  function readApart(element: Element): void {
    page.separate();
    readBlocks(element);
    page.separate();
  }

  function readBlocks(parent: Element | undefined): void {
    for (const element of shownIn(parent)) {
      if (element.localName === "p") readParagraph(element);
      else if (element.localName !== "tr") readBlocks(element);
      else if (!child(element, "trPr", "del")) readApart(element);
      if (element.localName === "tc") page.endCell();
    }
  }

  readBlocks(body);
  for (const note of notes) readApart(note);
  return page.text();
}

function read(bytes: Uint8Array, omissions: Omissions): string {
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_INPUT", message);
  };
  const file = openPackage(bytes, {
    largest: LIMITS.characters,
    include: (path) => !/[/\\](?:media|embeddings)[/\\]/.test(path),
  });
  const root = file.xml(file.main());
  if (root?.localName === "document") return readBody(file, child(root, "body"), omissions);
  if (file.paths().includes("content.xml"))
    refuse("The input is an OpenDocument file. Save it as .docx or plain text.");
  return refuse(
    OTHER_FILES[root?.localName ?? ""] ??
      "This zip file is not a Word document. Unpack it, or save the text as .docx or plain text.",
  );
}

/** The body of a Word file as it looks with all changes accepted, a line for each paragraph, and then its notes. */
export function wordText(bytes: Uint8Array, onNotice?: OnNotice): string {
  const omissions: Omissions = { struck: 0, objects: 0 };
  let text: string;
  try {
    text = read(bytes, omissions);
  } catch (error) {
    if (error instanceof MedpunctError) throw error;
    throw new MedpunctError(
      "BAD_INPUT",
      "This is not a readable Word document. Save it again as .docx or as plain text.",
    );
  }
  reportOmissions(omissions, onNotice);
  return text;
}
