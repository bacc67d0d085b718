import type { ReportWord } from "./word.js";

/** A stretch of the report: `start` and `end` are offsets in the input, `textStart` and `textEnd` in the report's text. */
export interface Span {
  start: number;
  end: number;
  textStart: number;
  textEnd: number;
}

/** Its words are `words.slice(from, to)` of the report. */
export interface SentenceNode extends Span {
  type: "sentence";
  from: number;
  to: number;
}

export interface ParagraphNode extends Span {
  type: "paragraph";
  role?: "greeting" | "close";
  children: SentenceNode[];
}

export interface ItemNode extends Span {
  type: "item";
  /** Its number, in a numbered list. */
  number?: number;
  children: SentenceNode[];
}

export interface ListNode extends Span {
  type: "list";
  ordered: boolean;
  children: ItemNode[];
}

export interface SectionNode extends Span {
  type: "section";
  /** The heading without its colon, and as words. */
  heading: string;
  title: SentenceNode;
  children: BlockNode[];
}

export type BlockNode = SectionNode | ParagraphNode | ListNode;

export interface ReportTree extends Span {
  type: "report";
  children: BlockNode[];
}

/** What a renderer takes. */
export interface StructuredReport {
  words: readonly ReportWord[];
  tree: ReportTree;
}

/** The words of a paragraph or an item. */
export function wordsOf({ words }: StructuredReport, { children }: ParagraphNode | ItemNode): ReportWord[] {
  return children.length > 0 ? words.slice(children[0].from, children[children.length - 1].to) : [];
}

/** The words to show for a paragraph or an item. With `review`, a space stands for an item's label that is listed. */
export function shownWords(report: StructuredReport, block: ParagraphNode | ItemNode, review?: boolean): ReportWord[] {
  const words = wordsOf(report, block);
  if (!review || block.type !== "item") return words;
  const label =
    words.length > 0
      ? report.words[block.children[0].from - 1]
      : report.words.find(({ role, start }): boolean => role === "item" && start === block.start);
  return label?.review ? [{ ...label, written: "\u00a0", after: "", break: "NONE" }, ...words] : words;
}
