import type { PlacedEdit } from "@medpunct/language";
import type { Edit, Segment } from "@medpunct/pipeline";
import { closeHistory, history, redo, redoDepth, undo, undoDepth } from "prosemirror-history";
import { type Node, Schema } from "prosemirror-model";
import { EditorState, type Transaction } from "prosemirror-state";

/**
 * The clinician's work is one document: the dictation, with her corrections and the recogniser's times
 * as marks on its words. So both follow their words through any typing, and one history undoes it all.
 */
const schema = new Schema({
  nodes: { doc: { content: "text*", marks: "_", code: true }, text: {} },
  marks: { correction: { attrs: { id: {}, said: {}, edit: {} } }, segment: { attrs: { facts: {} } } },
});

export interface Work {
  text(): string;
  segments(): Segment[];
  corrections(): PlacedEdit[];
  /** Puts text in place of a stretch of the dictation. */
  type(from: number, to: number, text: string): void;
  /** Starts afresh with another dictation. */
  open(segments: readonly Segment[]): void;
  /** Sets each word's edit. `isTyping` lets the history take it together with the other keystrokes in that word. */
  correct(changes: readonly { start: number; end: number; edit: Edit }[], isTyping?: boolean): void;
  undo(): void;
  redo(): void;
  can(): { undo: boolean; redo: boolean };
}

export function createWork(onChange: () => void): Work {
  let state = EditorState.create({ schema, plugins: [history({ depth: 500 })] });
  let count = 0;

  function dispatch(transaction: Transaction): void {
    state = state.apply(transaction);
    onChange();
  }

  function eachNode(visit: (node: Node, start: number) => void): void {
    state.doc.forEach(visit);
  }

  return {
    text: (): string => state.doc.textContent,
    segments(): Segment[] {
      const segments: Segment[] = [];
      let previous: unknown = null;
      eachNode(({ text = "", marks }): void => {
        const facts = schema.marks.segment.isInSet(marks)?.attrs.facts;
        if (facts === previous) segments[segments.length - 1].text += text;
        else segments.push({ ...facts, text });
        previous = facts;
      });
      return segments;
    },
    corrections(): PlacedEdit[] {
      const found = new Map<number, PlacedEdit>();
      eachNode(({ marks, nodeSize }, start): void => {
        const { id, said, edit } = schema.marks.correction.isInSet(marks)?.attrs ?? {};
        if (edit) found.set(id, { said, edit, start: found.get(id)?.start ?? start, end: start + nodeSize });
      });
      return [...found.values()];
    },
    type(from, to, text): void {
      // Letters typed inside a word, or over a part of it, keep its times.
      const inherited =
        to - from < 20 && !/\s/.test(text)
          ? state.doc
              .resolve(from)
              .marks()
              .filter(({ type }) => type === schema.marks.segment)
          : [];
      const change = state.tr.replaceWith(from, to, text ? schema.text(text, inherited) : []);
      dispatch(text.length > 1 || to - from > 1 ? closeHistory(change) : change);
    },
    open(segments): void {
      const nodes = segments.flatMap(({ text, ...facts }, i): Node[] => {
        const own = text.replace(/\r\n?/g, "\n") + (i < segments.length - 1 ? " " : "");
        return own ? [schema.text(own, Object.keys(facts).length > 0 ? [schema.mark("segment", { facts })] : [])] : [];
      });
      dispatch(closeHistory(state.tr.replaceWith(0, state.doc.content.size, nodes)));
      state = state.apply(closeHistory(state.tr));
    },
    correct(changes, isTyping): void {
      const change = isTyping ? state.tr.setMeta("composition", changes[0]?.start) : closeHistory(state.tr);
      for (const { start, end, edit } of changes)
        change.addMark(
          start,
          end,
          schema.mark("correction", { id: ++count, said: state.doc.textBetween(start, end), edit }),
        );
      dispatch(change);
    },
    undo: (): void => void undo(state, dispatch),
    redo: (): void => void redo(state, dispatch),
    can: () => ({ undo: undoDepth(state) > 0, redo: redoDepth(state) > 0 }),
  };
}
