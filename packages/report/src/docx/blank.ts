import { Document, Packer, Paragraph } from "docx";
import type { StructuredReport } from "../tree.js";
import { AUTHOR, createContentWriter } from "./content.js";
import type { DocxOptions } from "./options.js";

const headingStyle = (size: number, before: number): object => ({
  run: { bold: true, size },
  paragraph: { keepNext: true, spacing: { before, after: 60 } },
});
const STYLES = {
  default: {
    document: { run: { font: "Calibri", size: 22 }, paragraph: { spacing: { after: 120 } } },
    title: headingStyle(32, 0),
    heading1: headingStyle(24, 240),
    heading2: headingStyle(22, 120),
  },
};

/** A report on blank pages. */
export async function onBlankPages(report: StructuredReport, options: DocxOptions): Promise<Uint8Array> {
  const { write, lists, comments } = createContentWriter();
  const children = write(report, options);
  const document = new Document({
    creator: AUTHOR,
    lastModifiedBy: AUTHOR,
    styles: STYLES,
    numbering: { config: lists },
    comments: { children: comments.map(({ id, text }) => ({ id, author: AUTHOR, children: [new Paragraph(text)] })) },
    sections: [{ children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
