import {
  CommentRangeEnd,
  CommentRangeStart,
  CommentReference,
  HeadingLevel,
  type ILevelsOptions,
  LevelFormat,
  Paragraph,
  type ParagraphChild,
  TextRun,
} from "docx";
import { xmlSafe } from "../markup.js";
import { describeRisk } from "../review.js";
import { type BlockNode, type ListNode, type StructuredReport, shownWords } from "../tree.js";
import type { ReportWord } from "../word.js";

export const AUTHOR = "medpunct";

export interface Comment {
  id: number;
  text: string;
}

/** Writes reports as Word's paragraphs, and gathers the lists and comments that those refer to. */
export interface ContentWriter {
  write(report: StructuredReport, options: { review?: boolean; title?: string }): Paragraph[];
  lists: { reference: string; levels: ILevelsOptions[] }[];
  comments: Comment[];
}

const levelOf = ({ ordered, children }: ListNode): ILevelsOptions => ({
  level: 0,
  format: ordered ? LevelFormat.DECIMAL : LevelFormat.BULLET,
  text: ordered ? "%1." : "–",
  start: children[0].number,
  style: { paragraph: { indent: { left: 480, hanging: 360 } } },
});

/** Text as runs, with Word's own breaks between its lines. */
export const runsOfText = (text: string): TextRun[] =>
  xmlSafe(text)
    .split(/\r\n|\r|\n/)
    .map((line: string, i: number) => new TextRun({ text: line, break: i > 0 ? 1 : undefined }));

export function createContentWriter(firstCommentId: number = 0): ContentWriter {
  const comments: Comment[] = [];
  const lists: ContentWriter["lists"] = [];

  function commented(word: ReportWord): ParagraphChild[] {
    const id = firstCommentId + comments.length;
    comments.push({ id, text: xmlSafe(describeRisk(word)) });
    const reference = new TextRun({ children: [new CommentReference(id)] });
    return [new CommentRangeStart(id), ...runsOfText(word.written), new CommentRangeEnd(id), reference];
  }

  function runsOf(words: readonly ReportWord[], review?: boolean): ParagraphChild[] {
    const runs: ParagraphChild[] = [];
    let plain = "";
    for (const [i, word] of words.entries()) {
      if (review && word.review) {
        runs.push(...(plain ? runsOfText(plain) : []), ...commented(word));
        plain = "";
      } else plain += word.written;
      if (i < words.length - 1) plain += word.break === "NONE" ? word.after : "\n";
    }
    return plain ? [...runs, ...runsOfText(plain)] : runs;
  }

  function paragraphsOf(report: StructuredReport, node: BlockNode, depth: number, review?: boolean): Paragraph[] {
    if (node.type === "paragraph") {
      // A greeting stays with the letter's first line, and a close with the name under it.
      const kept = node.role && { keepNext: true, keepLines: true };
      return [new Paragraph({ ...kept, children: runsOf(shownWords(report, node, review), review) })];
    }
    if (node.type === "list") {
      const numbering = { reference: `list-${lists.length}`, level: 0 };
      lists.push({ reference: numbering.reference, levels: [levelOf(node)] });
      return node.children.map(
        (item) => new Paragraph({ numbering, children: runsOf(shownWords(report, item, review), review) }),
      );
    }
    const heading = depth === 0 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2;
    const own = new Paragraph({
      heading,
      children: runsOf(report.words.slice(node.title.from, node.title.to), review),
    });
    return [own, ...node.children.flatMap((child: BlockNode) => paragraphsOf(report, child, depth + 1, review))];
  }

  return {
    ...{ lists, comments },
    write: (report, { review, title }) => [
      ...(title ? [new Paragraph({ heading: HeadingLevel.TITLE, children: runsOfText(title) })] : []),
      ...report.tree.children.flatMap((node: BlockNode) => paragraphsOf(report, node, 0, review)),
    ],
  };
}
