import { escapeUTF8 } from "entities/escape";
import { describeRisk } from "./review.js";
import { type BlockNode, type ItemNode, type ParagraphNode, type StructuredReport, shownWords } from "./tree.js";
import type { ReportWord } from "./word.js";

/** XML has no way to write these, so they show as the replacement character. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export const xmlSafe = (text: string): string => text.replace(NOT_XML, "\ufffd");

/** Text that stays text in HTML and in XML. */
export const asText = (text: string): string => escapeUTF8(xmlSafe(text));

export interface MarkupOptions {
  /** Highlight the words to check. */
  review?: boolean;
}

function wordsMarkup(words: readonly ReportWord[], { review }: MarkupOptions): string {
  const pieces = words.map((word: ReportWord, i: number): string => {
    const text = asText(word.written).replaceAll("\n", "<br/>");
    const gap = i === words.length - 1 ? "" : word.break === "NONE" ? word.after : "<br/>";
    return (
      (review && word.review
        ? `<mark class="${word.severity}" title="${asText(describeRisk(word))}">${text}</mark>`
        : text) + gap
    );
  });
  return pieces.join("");
}

/** Blocks as markup that is both HTML and XHTML. `level` is that of their headings. */
export function blocksMarkup(
  report: StructuredReport,
  nodes: readonly BlockNode[],
  options: MarkupOptions = {},
  level: number = 2,
): string {
  const inner = (block: ParagraphNode | ItemNode): string =>
    wordsMarkup(shownWords(report, block, options.review), options);
  const blocks = nodes.map((node: BlockNode): string => {
    if (node.type === "paragraph") return `<p${node.role ? ` class="${node.role}"` : ""}>${inner(node)}</p>`;
    if (node.type === "list") {
      const items = node.children.map((item: ItemNode): string => `<li>${inner(item)}</li>`).join("");
      const first = node.children[0].number;
      return node.ordered ? `<ol${first === 1 ? "" : ` start="${first}"`}>${items}</ol>` : `<ul>${items}</ul>`;
    }
    const title = wordsMarkup(report.words.slice(node.title.from, node.title.to), options);
    return `<section>\n<h${level}>${title}</h${level}>\n${blocksMarkup(report, node.children, options, level + 1)}\n</section>`;
  });
  return blocks.join("\n");
}
