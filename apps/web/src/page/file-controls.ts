import { byId, on, onPress, onSinglePress } from "./dom.js";
import { EXAMPLE } from "./example.js";
import { readFiles } from "./files.js";
import type { History } from "./history.js";
import { clearProblem, showProblem } from "./notices.js";
import { withOpened } from "./opening.js";
import { createNote, withNotes } from "./work.js";

/** Opens files, by the button or by dropping them, and starts new dictations. */
export function connectFileControls(history: History): void {
  const picker = byId<HTMLInputElement>("file");

  async function open(files: readonly File[]): Promise<void> {
    const opened = await readFiles(files);
    const work = withOpened(history.now(), opened);
    if (work !== history.now()) history.change(work);
    const lines = [...opened.refusals, ...opened.remarks];
    if (lines.length > 0) showProblem("files", lines);
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dragging", event.type === "dragover");
    if (event.type === "drop") open([...event.dataTransfer.files]);
  }

  onPress(byId("open"), () => picker.click());
  on("file", "change", (): void => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, onDrag, true);
  onSinglePress(byId("example"), () =>
    history.change(withNotes(history.now(), [createNote({ phrases: [{ text: EXAMPLE }] })])),
  );
  onSinglePress(byId("new"), (): void => {
    history.change(withNotes(history.now(), [createNote()]));
    byId("input").focus();
  });
  // A refusal is old news once the clinician has done something else.
  history.watch((_, cause): void => {
    if (cause === "step" || cause === "travel")
      for (const subject of ["files", "export"] as const) clearProblem(subject);
  });
}
