import { byId } from "./dom.js";
import type { Work } from "./work.js";

/** Passes what is typed in the box on to the work. Returns a function that makes the box show the work. */
export function connectDictationBox(work: Work): () => void {
  const box = byId<HTMLTextAreaElement>("input");
  let selectedFrom = 0;

  box.addEventListener("beforeinput", (event: InputEvent): void => {
    selectedFrom = box.selectionStart;
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    work[event.inputType === "historyUndo" ? "undo" : "redo"]();
  });
  box.addEventListener("input", (): void => {
    const [before, after] = [work.text(), box.value];
    // The selection says what was replaced. Comparing the texts would keep corrections under a paste that starts alike.
    const [head, tail] = [Math.min(selectedFrom, box.selectionEnd), after.length - box.selectionEnd];
    const fits =
      head + tail <= before.length &&
      before.startsWith(after.slice(0, head)) &&
      before.endsWith(after.slice(box.selectionEnd));
    if (fits) work.type(head, before.length - tail, after.slice(head, box.selectionEnd));
    else work.type(0, before.length, after);
  });

  return (): void => {
    if (box.value !== work.text()) box.value = work.text();
  };
}
