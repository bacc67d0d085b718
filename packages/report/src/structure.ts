import type { ItemNode, ListNode, ParagraphNode, ReportTree, SectionNode, SentenceNode, Span } from "./tree.js";
import type { ReportWord } from "./word.js";

/** Renderers draw a list's labels themselves, so one that says more, as "?2." does, stays a word of its sentence. */
const isLabel = ({ role, written }: ReportWord): boolean =>
  role === "item" && /^\(?\d*[-–—•·*.,:;)）。、．]*$/.test(written);

/** Makes a function that takes a report's words, in any number of calls, and returns its tree so far. It guesses nothing. */
export function createStructurer(): (words: readonly ReportWord[]) => ReportTree {
  const tree: ReportTree = { type: "report", start: 0, end: 0, textStart: 0, textEnd: 0, children: [] };
  const containers: (ReportTree | SectionNode)[] = [tree];
  let list: ListNode | undefined;
  let block: ParagraphNode | ItemNode | undefined;
  let sentence: SentenceNode | undefined;
  let titled: SectionNode | undefined;
  let index = 0;
  let textAt = 0;

  const container = (): ReportTree | SectionNode => containers[containers.length - 1];
  const spanOf = ({ start, end }: ReportWord): Span => ({ start, end, textStart: textAt, textEnd: textAt });
  const sentenceAt = ({ start, end }: ReportWord): SentenceNode => ({
    type: "sentence",
    start,
    end,
    textStart: textAt,
    textEnd: textAt,
    from: index,
    to: index,
  });

  function openSection(word: ReportWord): SectionNode {
    containers.length = Math.min(containers.length, word.subheading ? 2 : 1);
    [list, block, sentence] = [undefined, undefined, sentenceAt(word)];
    const section: SectionNode = { type: "section", heading: "", ...spanOf(word), title: sentence, children: [] };
    container().children.push(section);
    containers.push(section);
    return section;
  }

  function openItem(word: ReportWord): void {
    const number = word.text ? Number(word.text) : undefined;
    const previous = list?.children.at(-1)?.number;
    if (!list || number !== (previous === undefined ? undefined : previous + 1)) {
      list = { type: "list", ordered: number !== undefined, ...spanOf(word), children: [] };
      container().children.push(list);
    }
    block = { type: "item", ...(number !== undefined && { number }), ...spanOf(word), children: [] };
    list.children.push(block);
    sentence = undefined;
  }

  function openSentence(word: ReportWord, role: ParagraphNode["role"]): void {
    if (!block || role !== (block.type === "paragraph" ? block.role : undefined)) {
      list = undefined;
      block = { type: "paragraph", ...(role && { role }), ...spanOf(word), children: [] };
      container().children.push(block);
    }
    sentence = sentenceAt(word);
    block.children.push(sentence);
  }

  function openOddItem(word: ReportWord): void {
    block = undefined;
    openSentence(word, undefined);
  }

  function extendTo({ end, written }: ReportWord): void {
    for (const node of [sentence, block, list, ...containers]) {
      if (!node) continue;
      node.end = end;
      node.textEnd = textAt + written.length;
    }
    if (sentence) sentence.to = index + 1;
  }

  return (words: readonly ReportWord[]): ReportTree => {
    for (let i = 0; i < words.length; i++, index++) {
      const word = words[i];
      // A heading may have lost its mark to an edit, and still ends with its last word.
      if (titled && !word.heading) sentence = titled = undefined;
      if (word.heading) {
        titled ??= openSection(word);
        titled.heading += word.text + (word.mark === "NONE" ? word.after : "");
      } else if (isLabel(word)) openItem(word);
      else if (word.role === "item") openOddItem(word);
      else if (!sentence) openSentence(word, word.role);

      const endsSentence = word.heading || word.role ? word.mark !== "NONE" : word.mark === "PERIOD" && !word.continues;
      const isLast = endsSentence || word.break !== "NONE";
      const next = words[i + 1];
      // A heading or an item may open in mid-sentence.
      if (isLast || !next || word.heading !== next.heading || next.role === "item") extendTo(word);
      if (isLast) sentence = titled = undefined;
      if (word.break === "PARAGRAPH" || (word.break === "LINE" && list)) block = undefined;
      textAt += word.written.length + word.after.length;
    }
    return tree;
  };
}

export const treeOf = (words: readonly ReportWord[]): ReportTree => createStructurer()(words);
