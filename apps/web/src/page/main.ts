import { connectDictating } from "./dictating.js";
import { connectDictationBox } from "./dictation-box.js";
import { byId, on } from "./dom.js";
import { createDrafting } from "./drafting.js";
import { createEngine, modelFor } from "./engine.js";
import { connectExports } from "./exports.js";
import { connectFileControls } from "./file-controls.js";
import { createHistory } from "./history.js";
import { connectKeys } from "./keys.js";
import { connectLanguageNotice } from "./language-notice.js";
import { createListening } from "./listening.js";
import { connectNoteList } from "./note-list.js";
import { createPlayer } from "./player.js";
import { connectReadiness } from "./readiness.js";
import { connectReportPane } from "./report-pane.js";
import { makeRoomForNotices } from "./scrolling.js";
import { connectSettings } from "./settings-panel.js";
import { connectStages } from "./stages-view.js";
import { connectTranscribing } from "./transcribing.js";
import { connectViews } from "./views.js";
import { toWord } from "./word-file.js";
import { createWork, hasText, type Note } from "./work.js";

const history = createHistory(createWork());
const engine = createEngine();

const player = createPlayer(history);
const { editor, review } = connectReportPane(history, player);
const showClinic = connectSettings(history);
const showReport = connectViews(history, connectStages(history, engine));
const listening = createListening();
const isDictating = connectDictating(history, listening, editor);
const showTranscribing = connectTranscribing(history, listening, player);
const drafted = createDrafting(history, {
  async draft(note, settings) {
    const [houseStyle] = await Promise.all([engine.styleOf(settings), engine.model(modelFor(settings))]);
    return engine.draft(modelFor(settings), note, settings.switches, { houseStyle });
  },
  whenIdle: editor.whenIdle,
  show: ({ revision, follow }): void => editor.show(revision, follow),
});

function stepReview(direction: 1 | -1): void {
  showReport();
  review.step(direction);
}

async function meetServer(): Promise<void> {
  const [clinic] = await Promise.all([engine.clinic(), listening.refresh()]);
  showClinic(clinic);
  showTranscribing();
}

connectDictationBox(history);
makeRoomForNotices();
connectNoteList(history);
connectLanguageNotice(history);
connectFileControls(history);
connectKeys(history, stepReview);
connectExports(history, {
  drafted,
  isDictating,
  review(): void {
    review.reset();
    stepReview(1);
  },
  toWord: async (note: Note) => toWord(note, await engine.clinic()),
});
const start = connectReadiness(history, meetServer, drafted);
on("input", "click", (): void => {
  const { selectionStart, selectionEnd } = byId<HTMLTextAreaElement>("input");
  if (selectionStart === selectionEnd) player.play(selectionStart, selectionStart + 1);
});
// Nothing is stored, so leaving would lose it.
addEventListener(
  "beforeunload",
  (event: Event) => (history.now().notes.some(hasText) || isDictating()) && event.preventDefault(),
);

// What was typed before this script arrived.
if (byId<HTMLTextAreaElement>("input").value) byId("input").dispatchEvent(new InputEvent("input"));
else history.amend(history.now());
start();
