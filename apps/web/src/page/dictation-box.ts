import { changeBetween, type Range, textOf } from "@medpunct/revision";
import { byId } from "./dom.js";
import type { History } from "./history.js";
import { pastedText, plainLines } from "./pasting.js";
import { type Note, shownNote, withNote, withTyping } from "./work.js";

/** Passes what is typed in the box on to the shown note, and keeps the box showing that note's dictation. */
export function connectDictationBox(history: History): void {
  const box = byId<HTMLTextAreaElement>("input");
  let selected: Range | undefined;
  let shown: Note | undefined;
  /** Where the last keystroke left the caret, and how often typing has gone on somewhere else. */
  let [caret, moves] = [0, 0];

  box.addEventListener("beforeinput", (event: InputEvent): void => {
    const isDrag = /Drop|Drag/.test(event.inputType);
    selected = isDrag ? undefined : { from: box.selectionStart, to: box.selectionEnd };
  });
  box.addEventListener("paste", (event: ClipboardEvent): void => {
    const text = pastedText(event.clipboardData);
    if (text === plainLines(event.clipboardData?.getData("text/plain") ?? "")) return;
    event.preventDefault();
    selected = { from: box.selectionStart, to: box.selectionEnd };
    box.setRangeText(text, selected.from, selected.to, "end");
    box.dispatchEvent(new InputEvent("input"));
  });
  box.addEventListener("input", (event: Event): void => {
    const note = shownNote(history.now());
    const before = textOf(note.phrases);
    // The selection says what was replaced, where the texts alone would hide a paste that starts alike.
    const least = selected && { from: Math.min(selected.from, box.selectionEnd), to: selected.to };
    const change = changeBetween(before, box.value, least);
    const isKeystroke = (event as InputEvent).isComposing || change.text.length <= 1;
    if (selected?.from !== caret || selected.to !== caret) moves++;
    [caret, selected] = [box.selectionEnd, undefined];
    history.change(withNote(history.now(), withTyping(note, change)), isKeystroke ? `dictation ${moves}` : undefined);
  });

  history.watch((work, cause): void => {
    const [before, note] = [shown, shownNote(work)];
    shown = note;
    const text = before?.phrases === note.phrases ? undefined : textOf(note.phrases);
    if (text === undefined || text === box.value) return;
    if (before?.id === note.id) {
      const change = changeBetween(box.value, text);
      box.setRangeText(change.text, change.from, change.to, "preserve");
      const end = change.from + change.text.length;
      if (cause === "travel") box.setSelectionRange(end, end);
    } else {
      box.value = text;
      box.scrollTop = 0;
    }
  });
}
