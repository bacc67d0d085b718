import { type Edit, HOUSE_STYLES, type HouseStyle, type PunctuateOptions } from "@medpunct/pipeline";
import { looksJapanese } from "@medpunct/pipeline/transcripts";
import { connectDictationBox } from "./dictation-box.js";
import { byId, on } from "./dom.js";
import { createDrafter, type Drafted, type Drafter } from "./drafter.js";
import { EXAMPLE } from "./example.js";
import { copy, DOWNLOADS, save } from "./exports.js";
import { createPlayer, isAudio, isStyle, readDictation, readStyle } from "./files.js";
import type { ModelName } from "./messages.js";
import { LoadError, loadPageModel, type PageModel } from "./models.js";
import { showError, showProblem, tell } from "./notices.js";
import { type Changes, createReportEditor } from "./report-editor.js";
import { createReviewPanel } from "./review-panel.js";
import { showStages } from "./stages-view.js";
import { createWordTools } from "./word-tools.js";
import { createWork } from "./work.js";

const styles = new Map<string, HouseStyle>(Object.entries(HOUSE_STYLES));
const models = new Map<ModelName, Promise<PageModel>>();
const stageDrafters = new Map<ModelName, Drafter>();
let drafter: Drafter | undefined;
let drafted: Drafted | undefined;
let correctionCount = 0;

const work = createWork(refresh);
const player = createPlayer();
const showDictation = connectDictationBox(work);
const showWord = createWordTools(correct);
const editor = createReportEditor({
  correct,
  select(word, isTap): void {
    showWord(word);
    if (word && isTap) player.play(word);
  },
});
const showReview = createReviewPanel(correct, editor.reveal);

function optionsNow(): PunctuateOptions {
  const [spoken, commands, numbers, replace] = ["spoken", "commands", "numbers", "replace"].map(
    (id: string) => byId<HTMLInputElement>(id).checked,
  );
  return { spoken, commands, numbers, replace, houseStyle: styles.get(byId<HTMLSelectElement>("style").value) };
}

function correct(changes: Changes, isTyping?: boolean): void {
  const { report, edits } = drafted ?? {};
  const placed = changes.flatMap(([start, edit]) => {
    const word = report?.words.find((own): boolean => own.start === start);
    // A new spelling brings its own case.
    const merged: Edit = { ...edits?.get(start), ...(edit.text !== undefined && { case: undefined }), ...edit };
    return word ? [{ start, end: word.end, edit: merged }] : [];
  });
  work.correct(placed, isTyping);
}

function modelNamed(name: ModelName): Promise<PageModel> {
  const onBytes = (bytes: number): void => tell(`Getting ready: ${(bytes / 1e6).toFixed(1)} MB downloaded…`);
  const loading = models.get(name) ?? loadPageModel(name, byId<HTMLInputElement>("token").value.trim(), onBytes);
  models.set(name, loading);
  loading.catch(() => models.delete(name));
  return loading;
}

async function refreshStages(): Promise<void> {
  if (byId("stages-view").hidden) return;
  const name = byId<HTMLSelectElement>("stages-model").value as ModelName;
  const { punctuator, reducer } = await modelNamed(name);
  const own = stageDrafters.get(name) ?? createDrafter(punctuator, work, () => ({ ...optionsNow(), explain: true }));
  stageDrafters.set(name, own);
  showStages(await own.settled(), reducer);
  if (drafted) tell(summaryOf(drafted));
}

function summaryOf({ report: { words }, lost }: Drafted, dropped: number = 0): string {
  const notes = [
    words.length > 0 ? `${words.length} words.` : "Ready.",
    dropped > 0 && `Corrections that went with their words: ${dropped}. Undo brings them back.`,
    lost > 0 && `Corrections that no longer fit their words: ${lost}.`,
    looksJapanese(work.text().slice(0, 500)) && "This looks like Japanese, and this page does English.",
  ];
  return notes.filter(Boolean).join(" ");
}

function show(next: Drafted): void {
  const count = work.corrections().length;
  const dropped = work.can().redo ? 0 : correctionCount - count;
  [drafted, correctionCount] = [next, count];
  editor.show(next);
  showReview(next.report.words);
  tell(summaryOf(next, dropped));
  refreshStages().catch(showError);
}

function refresh(): void {
  showDictation();
  for (const [id, can] of Object.entries(work.can())) byId<HTMLButtonElement>(id).disabled = !can;
  for (const id of ["copy", ...Object.keys(DOWNLOADS)])
    byId<HTMLButtonElement>(id).disabled = !drafter || !work.text().trim();
  const ready = drafter?.now();
  if (ready) show(ready);
  if (ready || !drafter) return;
  drafted = undefined;
  editor.show(undefined);
  tell("Working…");
  drafter.settled().then((next: Drafted) => drafted ?? show(next), showError);
}

async function start(): Promise<void> {
  showProblem("");
  byId("progress").hidden = false;
  tell("Getting ready…");
  try {
    drafter = createDrafter((await modelNamed("model")).punctuator, work, optionsNow);
    byId("sign-in").hidden = true;
    refresh();
  } catch (error) {
    const needsToken = error instanceof LoadError && error.failure === "token";
    byId("sign-in").hidden = !needsToken;
    if (!needsToken || byId<HTMLInputElement>("token").value) showError(error);
    tell(needsToken ? "Enter the access token to begin." : "Not ready.");
  }
  byId("progress").hidden = true;
}

async function openFiles(files: readonly File[]): Promise<void> {
  showProblem("");
  const dictation = files.find((file: File): boolean => !isAudio(file) && !isStyle(file));
  const [audio, style] = [files.find(isAudio), files.find(isStyle)];
  if (style) {
    styles.set("own", await readStyle(style));
    Object.assign(byId("own-style"), { textContent: style.name, hidden: false, disabled: false, selected: true });
  }
  if (dictation) work.open(await readDictation(dictation));
  // The last recording belongs to the last patient.
  if (dictation || audio) player.open(audio);
  refresh();
}

on("options", "change", refresh);
on("stages-model", "change", () => refreshStages().catch(showError));
on("retry", "click", start);
on("sign-in", "submit", (event: Event): void => {
  event.preventDefault();
  start();
});
on("example", "click", (): void => {
  player.open(undefined);
  work.open([{ text: EXAMPLE }]);
});
on("open", "click", () => byId("file").click());
on("file", "change", async (): Promise<void> => {
  await openFiles([...(byId<HTMLInputElement>("file").files ?? [])]).catch(showError);
  byId<HTMLInputElement>("file").value = "";
});
on("audio", "error", () => showProblem("This browser cannot play that recording. Try a WAV or an MP3."));
on("undo", "click", work.undo);
on("redo", "click", work.redo);
on(
  "copy",
  "click",
  () =>
    drafter &&
    copy(drafter.settled()).then(
      () => tell("Copied."),
      () => showProblem("The browser refused to copy. Use Download."),
    ),
);
for (const [id, [name, make]] of Object.entries(DOWNLOADS)) {
  on(id, "click", () =>
    drafter
      ?.settled()
      .then(async (ready: Drafted) => save(name, await make(ready, work.text())))
      .catch(showError),
  );
}
for (const view of ["report", "stages"]) {
  on(`show-${view}`, "click", (): void => {
    for (const other of ["report", "stages"]) {
      byId(`${other}-view`).hidden = other !== view;
      byId(`show-${other}`).ariaPressed = `${other === view}`;
    }
    refreshStages().catch(showError);
  });
}
for (const type of ["dragover", "dragleave", "drop"] as const) {
  const listener = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") openFiles([...event.dataTransfer.files]).catch(showError);
  };
  document.addEventListener(type, listener, true);
}
document.addEventListener(
  "keydown",
  (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || event.target === byId("token")) return;
    event.preventDefault();
    work[key === "y" || event.shiftKey ? "redo" : "undo"]();
  },
  true,
);
// Nothing is stored, so leaving would lose it.
addEventListener("beforeunload", (event: Event) => work.text().trim() && event.preventDefault());

if (byId<HTMLTextAreaElement>("input").value) work.open([{ text: byId<HTMLTextAreaElement>("input").value }]);
start();
