import { editsForRetyping } from "@medpunct/language";
import type { Edit, ReportWord } from "@medpunct/pipeline";
import { baseKeymap } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { EditorState, TextSelection, type Transaction } from "prosemirror-state";
import { DecorationSet, EditorView } from "prosemirror-view";
import { byId } from "./dom.js";
import type { Drafted } from "./drafter.js";
import { type Shown, schema, takeBackButtons, toShown } from "./report-document.js";

export type Changes = readonly (readonly [start: number, edit: Edit])[];

export interface EditorEvents {
  correct(changes: Changes, isTyping?: boolean): void;
  /** The caret has moved, or a word was tapped. */
  select(word: ReportWord | undefined, isTap: boolean): void;
}

export interface ReportEditor {
  /** Shows a report. With none, the last one stays, and cannot be edited. */
  show(drafted: Drafted | undefined): void;
  /** Selects the word and scrolls to it. */
  reveal(word: ReportWord): void;
}

/** The report as text to edit. What is typed becomes edits of its words, and the report is then made again from those. */
export function createReportEditor({ correct, select }: EditorEvents): ReportEditor {
  let shown: Shown = { doc: EditorState.create({ schema }).doc, words: [], positions: [] };
  let buttons = DecorationSet.empty;
  let isCurrent = false;
  /** Where the caret goes once the report has been made again: so many characters after the start of this word. */
  let caret: { start: number; offset: number } | undefined;

  const indexAt = (position: number): number =>
    Math.max(
      0,
      shown.positions.findLastIndex((start: number): boolean => start <= position),
    );

  function retype({ mapping, doc, selection }: Transaction): void {
    let [from, to] = [Number.POSITIVE_INFINITY, 0];
    mapping.maps.forEach((map, i): void => {
      const back = mapping.slice(0, i).invert();
      map.forEach((start: number, end: number): void => {
        [from, to] = [Math.min(from, back.map(start, -1)), Math.max(to, back.map(end, 1))];
      });
    });
    const [first, last] = [indexAt(from), indexAt(to)];
    const [start, end] = [shown.positions[first], shown.positions[last + 1]];
    const typed = doc.textBetween(
      first === 0 ? 0 : start,
      end === undefined ? doc.content.size : mapping.map(end),
      "\n",
    );
    const words = shown.words.slice(first, last + 1);
    // Deleting a line break leaves a space, where deleting a space joins two words.
    const isUnbroken =
      words.length === 2 && words[0].break === "LINE" && typed === words[0].written + words[1].written + words[1].after;
    caret = { start: words[0].start, offset: selection.head - start };
    correct(isUnbroken ? [[words[0].start, { break: "NONE" }]] : editsForRetyping(words, typed), true);
  }

  const view: EditorView = new EditorView(
    { mount: byId("report") },
    {
      state: EditorState.create({ schema, plugins: [keymap(baseKeymap)] }),
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": "Report",
        spellcheck: "false",
        autocapitalize: "off",
        tabindex: "0",
      },
      editable: (): boolean => isCurrent && shown.words.length > 0,
      decorations: ({ doc }): DecorationSet =>
        doc.content.size === shown.doc.content.size ? buttons : DecorationSet.empty,
      clipboardTextSerializer: ({ content }): string => content.textBetween(0, content.size, "\n"),
      handleClick: (_, position: number): void => select(shown.words[indexAt(position)], true),
      dispatchTransaction(transaction: Transaction): void {
        if (transaction.docChanged) {
          retype(transaction);
          return;
        }
        view.updateState(view.state.apply(transaction));
        select(shown.words[indexAt(view.state.selection.from)], false);
      },
    },
  );
  view.dom.addEventListener("click", ({ target }: Event): void => {
    const start = (target as HTMLElement).dataset.start;
    if (start !== undefined && isCurrent) correct([[Number(start), { asSaid: true }]]);
  });

  function placeCaret(change: Transaction, { start, offset }: NonNullable<typeof caret>): void {
    const i = shown.words.findIndex((word: ReportWord): boolean => word.start >= start);
    const limit = shown.positions[i + 1] ?? shown.doc.content.size - 1;
    const position = i < 0 ? shown.doc.content.size - 1 : Math.min(shown.positions[i] + Math.max(0, offset), limit);
    change.setSelection(TextSelection.near(change.doc.resolve(position)));
  }

  return {
    show(drafted): void {
      isCurrent = drafted !== undefined;
      view.dom.ariaBusy = `${!isCurrent}`;
      if (!drafted) {
        view.setProps({});
        return;
      }
      const { from } = view.state.selection;
      const kept =
        caret ??
        (shown.words.length > 0
          ? { start: shown.words[indexAt(from)].start, offset: from - shown.positions[indexAt(from)] }
          : undefined);
      shown = toShown(drafted);
      buttons = takeBackButtons(shown);
      // The view compares the two documents, and draws again only the lines that differ.
      const change = view.state.tr.replaceWith(0, view.state.doc.content.size, shown.doc.content);
      if (kept) placeCaret(change, kept);
      caret = undefined;
      view.updateState(view.state.apply(change));
      select(shown.words[indexAt(view.state.selection.from)], false);
    },
    reveal(word): void {
      const from = shown.positions[shown.words.indexOf(word)];
      view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, from)));
      const { node } = view.domAtPos(from + 1);
      const target = node instanceof Element ? node : node.parentElement;
      target?.scrollIntoView({ block: "center" });
      target?.animate([{ outline: "3px solid #0b5d75" }, { outline: "3px solid transparent" }], 2500);
    },
  };
}
