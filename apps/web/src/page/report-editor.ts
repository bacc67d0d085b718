import {
  type Change,
  type Check,
  changeBetween,
  endItem,
  joinItem,
  type ListChange,
  mapPosition,
  type Range,
  type Revision,
  removeItems,
  splitItem,
} from "@medpunct/revision";
import { baseKeymap } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { type Command, EditorState, type Transaction } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { byId } from "./dom.js";
import { pastedText, plainLines } from "./pasting.js";
import { addChange, addSelection, offsetAt, positionsIn, schema, sliceOf, textIn } from "./report-document.js";
import { REPORT, REPORT_PLUGINS, RING, reportOf, selectedIn } from "./report-state.js";
import { bringIntoView } from "./scrolling.js";

export interface EditorEvents {
  /** The person has changed the report. Keystrokes with the same `burst` belong together. */
  change(revision: Revision, burst?: string): void;
  /** The caret has moved. */
  move(): void;
  tap(offset: number): void;
}

/** The report pane. Offsets are in the revision's text. */
export interface ReportEditor {
  revision(): Revision;
  checks(): readonly Check[];
  selected(): Range;
  /** Makes changes for the person, as one step. */
  change(changes: readonly Change[]): void;
  /** Takes a revision that the person asked for, as one step. */
  commit(revision: Revision): void;
  /** Shows a revision that came from elsewhere. `follow` gives the caret's new place. */
  show(revision: Revision, follow?: (offset: number) => number): void;
  select(range: Range): void;
  ring(range: Range | undefined): void;
  scrollTo(offset: number): void;
  boxAt(offset: number): { left: number; top: number; bottom: number };
  offsetOf(element: Element): number;
  focus(): void;
  whenIdle(): Promise<void>;
}

function withChanges(state: EditorState, changes: readonly Change[]): Transaction {
  const transaction = state.tr;
  for (const change of changes.toReversed()) addChange(transaction, reportOf(state).revision.text, change);
  return transaction;
}

/** A key's work in a list, if the caret or the selection is where that applies. */
const inList =
  (atCaret: (text: string, caret: number) => ListChange | undefined, onSelection?: typeof removeItems): Command =>
  (state, dispatch): boolean => {
    const [{ text }, selected] = [reportOf(state).revision, selectedIn(state)];
    const result = state.selection.empty ? atCaret(text, selected.from) : onSelection?.(text, selected);
    if (!result) return false;
    const transaction = withChanges(state, result.changes);
    addSelection(transaction, textIn(transaction.doc.content), { from: result.caret, to: result.caret });
    dispatch?.(transaction.scrollIntoView());
    return true;
  };

const newLine: Command = (state, dispatch): boolean => {
  const [{ text }, selected] = [reportOf(state).revision, selectedIn(state)];
  const transaction = state.tr;
  addChange(transaction, text, { ...selected, text: "\n" });
  addSelection(transaction, textIn(transaction.doc.content), { from: selected.from + 1, to: selected.from + 1 });
  dispatch?.(transaction.scrollIntoView());
  return true;
};

/** Pastes plain text exactly, blank lines included. */
function paste(view: EditorView, { clipboardData }: ClipboardEvent): boolean {
  const text = pastedText(clipboardData);
  if (!text) return false;
  const [transaction, selected] = [view.state.tr, selectedIn(view.state)];
  const caret = selected.from + text.length;
  addChange(transaction, reportOf(view.state).revision.text, { ...selected, text });
  addSelection(transaction, textIn(transaction.doc.content), { from: caret, to: caret });
  view.dispatch(transaction.scrollIntoView().setMeta("uiEvent", "paste"));
  return true;
}

/** The report as a document. What is typed changes the document and nothing else; a redraft is one more transaction. */
export function createReportEditor(events: EditorEvents): ReportEditor {
  /** Counts the moves of the caret, each of which ends a burst of typing. */
  let moves = 0;

  const view: EditorView = new EditorView(
    { mount: byId("report") },
    {
      state: EditorState.create({
        schema,
        plugins: [
          ...REPORT_PLUGINS,
          keymap({
            Enter: inList(splitItem),
            Backspace: inList(endItem, removeItems),
            Delete: inList(joinItem, removeItems),
          }),
          keymap({ ...baseKeymap, Enter: newLine, "Shift-Enter": newLine }),
        ],
      }),
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": "Report",
        spellcheck: "false",
        autocorrect: "off",
        autocapitalize: "off",
        tabindex: "0",
      },
      clipboardTextSerializer: ({ content }): string => content.textBetween(0, content.size, "\n"),
      clipboardTextParser: (text: string) => sliceOf(plainLines(text)),
      handlePaste: paste,
      handleClick: ({ state }, position: number): void => events.tap(offsetAt(state.doc, position)),
      handleScrollToSelection({ state }): boolean {
        bringIntoView(view.coordsAtPos(state.selection.head), "nearest");
        return true;
      },
      dispatchTransaction(transaction: Transaction): void {
        view.updateState(view.state.apply(transaction));
        const isKeystroke = transaction.docChanged && !transaction.getMeta("uiEvent");
        if (!isKeystroke) moves++;
        if (transaction.docChanged) events.change(revision(), isKeystroke ? `report ${moves}` : undefined);
        else events.move();
      },
    },
  );

  const revision = (): Revision => reportOf(view.state).revision;
  const apply = (transaction: Transaction): void => view.updateState(view.state.apply(transaction));
  const boxAt = (offset: number): ReturnType<EditorView["coordsAtPos"]> =>
    view.coordsAtPos(positionsIn(revision().text)(offset));

  function show(next: Revision, follow?: (offset: number) => number): void {
    if (next === revision()) return;
    const [{ text }, { from, to }, transaction] = [revision(), selectedIn(view.state), view.state.tr];
    const change = changeBetween(text, next.text);
    const place = follow ?? ((offset: number): number => mapPosition([change], offset, 1));
    addChange(transaction, text, change);
    addSelection(transaction, next.text, { from: place(from), to: place(to) });
    apply(transaction.setMeta(REPORT, next));
  }

  return {
    revision,
    checks: () => reportOf(view.state).checks,
    selected: (): Range => selectedIn(view.state),
    change(changes): void {
      if (changes.length === 0) return;
      const { from, to } = selectedIn(view.state);
      const transaction = withChanges(view.state, changes);
      // The caret goes past a new mark, as if that were typed, but does not follow a new break to the next word.
      const side = from === to && !changes.some(({ text }: Change): boolean => text.includes("\n")) ? 1 : -1;
      const kept = { from: mapPosition(changes, from, side), to: mapPosition(changes, to, side) };
      addSelection(transaction, textIn(transaction.doc.content), kept);
      apply(transaction);
      events.change(revision());
    },
    commit(next): void {
      show(next);
      events.change(next);
    },
    show,
    select(range): void {
      const transaction = view.state.tr;
      addSelection(transaction, revision().text, range);
      view.dispatch(transaction);
    },
    ring: (range): void => apply(view.state.tr.setMeta(RING, range ?? null)),
    scrollTo: (offset): void => bringIntoView(boxAt(offset), "center"),
    boxAt,
    offsetOf: (element): number => offsetAt(view.state.doc, view.posAtDOM(element, 0)),
    focus: (): void => view.focus(),
    async whenIdle(): Promise<void> {
      while (view.composing) await new Promise((resolve) => setTimeout(resolve, 50));
    },
  };
}
