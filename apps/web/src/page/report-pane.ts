import { changeBetween, wordAt } from "@medpunct/revision";
import { byId, on } from "./dom.js";
import { highRisksLeft, unchecked } from "./exports.js";
import type { Cause, History } from "./history.js";
import { tell } from "./notices.js";
import type { Player } from "./player.js";
import { createReportEditor, type ReportEditor } from "./report-editor.js";
import { createReviewPanel, type ReviewPanel } from "./review-panel.js";
import { offerTakeBackOnHover } from "./take-back.js";
import { createWordTools } from "./word-tools.js";
import { hasText, isDrafted, shownNote, type Work, withRevision } from "./work.js";

/** Joins the editor, the word tools and the review to each other and to the shown note. */
export function connectReportPane(history: History, player: Player): { editor: ReportEditor; review: ReviewPanel } {
  const editor = createReportEditor({
    change: (revision, burst): void => history.change(withRevision(history.now(), revision), burst),
    move: (): void => showWord(),
    tap(offset): void {
      const { word } = wordAt(editor.revision(), offset) ?? {};
      if (word) player.play(word.start, word.end);
      // The browser has placed the caret, and the editor must read that before it is drawn again.
      setTimeout(() => review.pick(offset));
    },
  });
  const review = createReviewPanel(editor, player);
  const showWord = createWordTools(editor);
  const hideHover = offerTakeBackOnHover(editor);
  let shownId = history.now().shown;

  function show(work: Work, cause: Cause): void {
    const [note, before] = [shownNote(work), editor.revision()];
    if (note.id !== shownId) {
      shownId = note.id;
      review.reset();
      editor.show(note.revision, (): number => 0);
      byId("report-view").scrollTop = 0;
    } else if (cause === "travel" && note.revision.draft === before.draft && note.revision.text !== before.text) {
      // Undo shows what it took back.
      const { from, text } = changeBetween(before.text, note.revision.text);
      editor.show(note.revision, (): number => from + text.length);
      editor.scrollTo(from + text.length);
    } else editor.show(note.revision);
    byId("report").ariaBusy = `${!isDrafted(note, work.settings)}`;
    byId("report").classList.toggle("empty", note.revision.text === "");
    review.show(hasText(note) && isDrafted(note, work.settings));
    showWord();
    hideHover();
  }

  history.watch(show);
  on("report", "copy", (): void => {
    const count = highRisksLeft(shownNote(history.now()));
    if (count > 0) tell(`Copied. ${unchecked(count)}`);
  });
  byId("report").addEventListener("keydown", ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Escape" && !isComposing) review.resume();
  });
  return { editor, review };
}
