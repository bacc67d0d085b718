import type { BlockNode, ReportTree, Span } from "./tree.js";

/** From one heading to the next, at any level. Text before the first heading is a section with an empty `heading`. */
export interface Section extends Span {
  heading: string;
}

/** The tree as two flat lists. A heading counts as a sentence, and a list's number belongs to the sentence after it. */
export interface Outline {
  sentences: Span[];
  sections: Section[];
}

const spanning = ({ start, textStart }: Span, { end, textEnd }: Span): Span => ({ start, end, textStart, textEnd });

export function outlineOf(tree: ReportTree): Outline {
  const { sentences, sections }: Outline = { sentences: [], sections: [] };

  function visit(node: BlockNode): void {
    if (node.type === "section") {
      sentences.push(spanning(node.title, node.title));
      sections.push({ heading: node.heading, ...spanning(node.title, node.title) });
      for (const child of node.children) visit(child);
      return;
    }
    const section = sections.pop() ?? { heading: "", ...spanning(node, node) };
    sections.push({ heading: section.heading, ...spanning(section, node) });
    for (const block of node.type === "list" ? node.children : [node]) {
      sentences.push(spanning(block, block.children[0] ?? block));
      for (const sentence of block.children.slice(1)) sentences.push(spanning(sentence, sentence));
    }
  }

  for (const node of tree.children) visit(node);
  return { sentences, sections };
}
