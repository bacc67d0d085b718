import { checksOf, type Revision } from "@medpunct/revision";
import { button, byId, element, keepingFocus, onPress, onSinglePress } from "./dom.js";
import type { History } from "./history.js";
import { hadDoubts } from "./review-list.js";
import { hasText, isDrafted, type Note, titlesOf, type Work, withoutNote } from "./work.js";

const counts = new WeakMap<Revision, number>();

function progressOf(note: Note, { settings }: Work): string {
  if (!hasText(note) || !isDrafted(note, settings)) return "";
  const count = counts.get(note.revision) ?? checksOf(note.revision).length;
  counts.set(note.revision, count);
  if (count > 0) return `${count} to check`;
  return hadDoubts(note.revision) ? "✓ checked" : "nothing to check";
}

/** The open dictations, to work through one by one. It shows once there is a name to show or a choice to make. */
export function connectNoteList(history: History): void {
  const list = byId("notes");
  let drawn = "";

  function rowOf(note: Note, title: string, work: Work): HTMLElement {
    const open = button(
      { "aria-current": `${note.id === work.shown}`, title },
      element("span", { class: "name" }, title),
      element("small", {}, progressOf(note, work)),
    );
    const close = button({ class: "quiet", "aria-label": `Close ${title}`, title: "Close" }, "×");
    onPress(open, () => history.amend({ ...history.now(), shown: note.id }));
    onSinglePress(close, () => history.change(withoutNote(history.now(), note.id)));
    return element("li", {}, open, close);
  }

  history.watch((work: Work): void => {
    const titles = titlesOf(work.notes);
    const rows = JSON.stringify([work.shown, titles, work.notes.map((note) => [note.id, progressOf(note, work)])]);
    if (rows === drawn) return;
    drawn = rows;
    const current = (): HTMLElement | null => list.querySelector('[aria-current="true"]');
    keepingFocus(
      (): void => {
        list.replaceChildren(...work.notes.map((note: Note, i: number): HTMLElement => rowOf(note, titles[i], work)));
        list.hidden = work.notes.length === 1 && work.notes[0].name === undefined;
      },
      () => (list.hidden ? byId("input") : (current() as HTMLElement)),
    );
    const row = current()?.parentElement;
    if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  });
}
