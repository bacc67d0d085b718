import { type Change, changeBetween, type Range } from "@medpunct/revision";
import { Fragment, type Node, Schema, Slice } from "prosemirror-model";
import { TextSelection, type Transaction } from "prosemirror-state";

/** Lines of plain text, and nothing else. How words look is decoration, so it can never be typed over or pasted. */
export const schema: Schema = new Schema({
  nodes: {
    doc: { content: "line+" },
    line: { content: "text*", toDOM: () => ["p", 0], parseDOM: [{ tag: "p", preserveWhitespace: "full" }] },
    text: {},
  },
});

/** Text as lines whose first and last run on into those around them. */
export function sliceOf(text: string): Slice {
  const lineOf = (line: string): Node => schema.nodes.line.create(null, line ? schema.text(line) : null);
  return new Slice(Fragment.from(text.split("\n").map(lineOf)), 1, 1);
}

export const textIn = (content: Fragment): string => content.content.map((line: Node) => line.textContent).join("\n");

/** A line break is one character of the text, but two positions of the document: a line's end and the next one's start. */
export const offsetAt = (doc: Node, position: number): number =>
  Math.max(
    0,
    position - 1 - Math.min(doc.resolve(position).index(0), doc.childCount - 1) - Number(position === doc.content.size),
  );

/** Makes a function from offsets in the text to positions in its document. It is quickest when they come in order. */
export function positionsIn(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }): number => index);
  let line = 0;
  return (offset: number): number => {
    while (line > 0 && breaks[line - 1] >= offset) line--;
    while (line < breaks.length && breaks[line] < offset) line++;
    return offset + line + 1;
  };
}

/** What each step of a transaction did to the text, in turn. */
export function changesOf({ docs, doc, steps }: Transaction): Change[] {
  return steps.map((step, i: number): Change => {
    const [before, after] = [docs[i], docs[i + 1] ?? doc];
    let replaced: Range | undefined;
    step.getMap().forEach((from: number, to: number): void => {
      replaced = { from: replaced?.from ?? offsetAt(before, from), to: offsetAt(before, to) };
    });
    return changeBetween(textIn(before.content), textIn(after.content), replaced);
  });
}

/** Adds the step that makes a change to the text, which the transaction's document must hold. */
export function addChange(transaction: Transaction, text: string, { from, to, text: inserted }: Change): void {
  const positionOf = positionsIn(text);
  if (from < to || inserted) transaction.replace(positionOf(from), positionOf(to), sliceOf(inserted));
}

export function addSelection(transaction: Transaction, text: string, { from, to }: Range): void {
  const positionOf = positionsIn(text);
  const [anchor, head] = [from, to].map((offset: number): number => positionOf(Math.min(offset, text.length)));
  transaction.setSelection(TextSelection.create(transaction.doc, anchor, head));
}
