import { byId, keepingFocus, onPress } from "./dom.js";
import type { History } from "./history.js";
import { shownNote } from "./work.js";

/** Switches between the report and its stages. Returns a function that shows the report. */
export function connectViews(history: History, refreshStages: () => void): () => void {
  function show(view: "report" | "stages"): void {
    keepingFocus(
      (): void => {
        for (const other of ["report", "stages"]) {
          byId(`${other}-view`).hidden = other !== view;
          byId(`show-${other}`).ariaPressed = `${other === view}`;
        }
        // Whatever acts on the report goes out of reach with it.
        for (const part of document.querySelectorAll<HTMLElement>(".for-report")) part.hidden = view !== "report";
      },
      () => byId(`show-${view}`),
    );
    refreshStages();
  }

  onPress(byId("show-report"), () => show("report"));
  onPress(byId("show-stages"), () => show("stages"));
  let last = shownNote(history.now()).revision;
  history.watch((work, cause): void => {
    const { revision } = shownNote(work);
    // Undo by its keys must not take a correction back unseen.
    if (cause === "travel" && revision !== last && revision.draft === last.draft) show("report");
    last = revision;
  });
  return (): void => show("report");
}
