import { wordsOf } from "@medpunct/revision";
import { tokenNow } from "./clinic.js";
import { connectDictating } from "./dictating.js";
import { connectDictationBox } from "./dictation-box.js";
import { byId, counted, keepingFocus, on } from "./dom.js";
import { createDrafting } from "./drafting.js";
import { createEngine, modelFor } from "./engine.js";
import { connectExports } from "./exports.js";
import { connectFileControls } from "./file-controls.js";
import { createHistory } from "./history.js";
import { connectKeys } from "./keys.js";
import { connectLanguageNotice } from "./language-notice.js";
import { createListening } from "./listening.js";
import { LoadError } from "./models.js";
import { connectNoteList } from "./note-list.js";
import { clearProblem, describe, showProblem, tell } from "./notices.js";
import { createPlayer } from "./player.js";
import { connectReportPane } from "./report-pane.js";
import { makeRoomForNotices } from "./scrolling.js";
import { connectSettings } from "./settings-panel.js";
import { connectStages } from "./stages-view.js";
import { connectTranscribing } from "./transcribing.js";
import { connectViews } from "./views.js";
import { toWord } from "./word-file.js";
import { createWork, hasText, isDrafted, type Note, shownNote, type Work } from "./work.js";

const history = createHistory(createWork());
const engine = createEngine();
/** Drafting has failed, and waits for Try again or for a token. */
let isStalled = false;

const player = createPlayer(history);
const { editor, review } = connectReportPane(history, player);
const showClinic = connectSettings(history);
const showReport = connectViews(history, connectStages(history, engine));
const listening = createListening();
const isDictating = connectDictating(history, listening, editor);
const showTranscribing = connectTranscribing(history, listening);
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

function summarise({ revision }: Note): void {
  const count = wordsOf(revision).length;
  tell(count > 0 ? `${counted(count, "word")}.` : "Ready.", count > 0);
}

function stall(error: unknown): void {
  isStalled = true;
  const needsToken = error instanceof LoadError && error.failure === "token";
  byId("sign-in").hidden = !needsToken;
  byId("progress").hidden = true;
  if (!needsToken) showProblem("start", describe(error), start);
  else if (tokenNow()) showProblem("start", describe(error));
  if (needsToken) byId("token").focus();
  tell(needsToken ? "Enter the access token to begin." : "Not ready.");
}

function keepDrafted(work: Work): void {
  const isReady = isDrafted(shownNote(work), work.settings);
  if (isReady) {
    isStalled = false;
    clearProblem("start");
    summarise(shownNote(work));
  } else if (!isStalled) {
    if (byId("progress").hidden) tell("Working…", true);
    drafted().catch(stall);
  }
}

async function start(): Promise<void> {
  isStalled = false;
  clearProblem("start");
  byId("progress").hidden = false;
  tell("Getting ready…");
  try {
    const [clinic] = await Promise.all([engine.clinic(), listening.refresh()]);
    showClinic(clinic);
    showTranscribing();
    keepingFocus(
      () => byId("sign-in").toggleAttribute("hidden", true),
      () => byId("input"),
    );
    await drafted();
    byId("progress").hidden = true;
  } catch (error) {
    stall(error);
  }
}

connectDictationBox(history);
makeRoomForNotices();
connectNoteList(history);
connectLanguageNotice(history);
connectFileControls(history);
connectKeys(history, stepReview);
connectExports(history, {
  drafted,
  review(): void {
    review.reset();
    stepReview(1);
  },
  toWord: async (note: Note) => toWord(note, await engine.clinic()),
});
history.watch(keepDrafted);
on("input", "click", (): void => {
  const { selectionStart, selectionEnd } = byId<HTMLTextAreaElement>("input");
  if (selectionStart === selectionEnd) player.play(selectionStart, selectionStart + 1);
});
on("sign-in", "submit", (event: Event): void => {
  event.preventDefault();
  start();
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
