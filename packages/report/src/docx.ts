import {
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  Document,
  HeadingLevel,
  type ICommentOptions,
  type ILevelsOptions,
  LevelFormat,
  Packer,
  Paragraph,
  type ParagraphChild,
  TextRun,
} from "docx";
import { fillTemplate } from "./docx-template.js";
import { xmlSafe } from "./markup.js";
import { describeRisk } from "./review.js";
import { type BlockNode, type ListNode, type StructuredReport, wordsOf } from "./tree.js";
import type { ReportWord } from "./word.js";

export interface DocxOptions {
  /** Put a comment on each word to check. */
  review?: boolean;
  /** A Word file with a paragraph that holds only `{{report}}`. */
  template?: Uint8Array;
  title?: string;
}

const AUTHOR = "medpunct";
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

const levelOf = ({ ordered, children }: ListNode): ILevelsOptions => ({
  level: 0,
  format: ordered ? LevelFormat.DECIMAL : LevelFormat.BULLET,
  text: ordered ? "%1." : "–",
  start: children[0].number,
  style: { paragraph: { indent: { left: 480, hanging: 360 } } },
});

/** A report as a Word file, with Word's own heading styles and numbering. */
export async function toDocx(
  report: StructuredReport,
  { review, template, title }: DocxOptions = {},
): Promise<Uint8Array> {
  const comments: ICommentOptions[] = [];
  const lists: { reference: string; levels: ILevelsOptions[] }[] = [];

  function runsOf(words: readonly ReportWord[]): ParagraphChild[] {
    const runs: ParagraphChild[] = [];
    let plain = "";
    const add = (...others: ParagraphChild[]): void => {
      runs.push(...(plain ? [new TextRun(xmlSafe(plain))] : []), ...others);
      plain = "";
    };
    for (const [i, word] of words.entries()) {
      if (review && word.review) {
        const id = comments.length;
        comments.push({ id, author: AUTHOR, children: [new Paragraph(xmlSafe(describeRisk(word)))] });
        add(
          new CommentRangeStart(id),
          new TextRun(xmlSafe(word.written)),
          new CommentRangeEnd(id),
          new TextRun({ children: [new CommentReference(id)] }),
        );
      } else plain += word.written;
      if (i === words.length - 1) add();
      else if (word.break === "NONE") plain += word.after;
      else add(new TextRun({ break: 1 }));
    }
    return runs;
  }

  function paragraphsOf(node: BlockNode, depth: number): Paragraph[] {
    if (node.type === "paragraph") return [new Paragraph({ children: runsOf(wordsOf(report, node)) })];
    if (node.type === "list") {
      const reference = `list-${lists.length}`;
      lists.push({ reference, levels: [levelOf(node)] });
      return node.children.map(
        (item) => new Paragraph({ numbering: { reference, level: 0 }, children: runsOf(wordsOf(report, item)) }),
      );
    }
    const heading = depth === 0 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2;
    const own = new Paragraph({ heading, children: runsOf(report.words.slice(node.title.from, node.title.to)) });
    return [own, ...node.children.flatMap((child: BlockNode) => paragraphsOf(child, depth + 1))];
  }

  const children = report.tree.children.flatMap((node: BlockNode) => paragraphsOf(node, 0));
  if (title) children.unshift(new Paragraph({ heading: HeadingLevel.TITLE, text: xmlSafe(title) }));
  const document = new Document({
    creator: AUTHOR,
    lastModifiedBy: AUTHOR,
    styles: STYLES,
    numbering: { config: lists },
    comments: { children: comments },
    sections: [{ children }],
  });
  const bytes = new Uint8Array(await Packer.toArrayBuffer(document));
  return template ? fillTemplate(template, bytes) : bytes;
}
