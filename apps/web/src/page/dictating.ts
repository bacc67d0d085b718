import { dictationUnder, type Range, textOf, wordAt } from "@medpunct/revision";
import { byId, on, onSinglePress, setText } from "./dom.js";
import type { History } from "./history.js";
import { type Listening, tellListening } from "./listening.js";
import type { Utterance } from "./microphone.js";
import { clearProblem, describe, showProblem } from "./notices.js";
import { hear, prepareRecognizer } from "./recognizer.js";
import type { ReportEditor } from "./report-editor.js";
import { createNote, isDrafted, type Note, noteOf, type Phrase, withHeard, withNote, withNotes } from "./work.js";

/** An utterance that waits for its words, and the note that it was spoken into. */
interface Waiting extends Utterance {
  readonly noteId: number;
  /** What was selected as it was spoken. A selection that is made while it waits is not one to replace. */
  readonly selection: string;
}

async function phrasesOf({ clip, startTime: offset }: Utterance, language: string): Promise<Phrase[]> {
  const phrases: Phrase[] = [];
  const moved = (time?: number): number | undefined => (time === undefined ? undefined : time + offset);
  for await (const { segments } of hear(clip, language))
    for (const one of segments)
      phrases.push({ ...one, clip, startTime: moved(one.startTime), endTime: moved(one.endTime) });
  return phrases;
}

/** The Dictate button. Returns a function that says whether anything spoken has yet to become text. */
export function connectDictating(history: History, listening: Listening, editor: ReportEditor): () => boolean {
  const [button, box] = [byId("dictate"), byId<HTMLTextAreaElement>("input")];
  const waiting: Waiting[] = [];
  let session: { noteId: number; stop(): Promise<void> } | undefined;
  let [isSwitching, isSending, isCaretInReport] = [false, false, false];

  function show(): void {
    button.ariaPressed = `${session !== undefined}`;
    setText(byId("dictate-label"), session ? "Stop" : "Dictate");
    byId("level").hidden = !session;
    tellListening(isSending ? "Writing…" : session ? "Listening…" : "");
  }

  const selectionNow = (): string =>
    JSON.stringify(isCaretInReport ? editor.selected() : [box.selectionStart, box.selectionEnd]);

  /** Where the next phrase goes in a note's dictation: at the caret or over the selection of the pane used last. */
  function placeIn(note: Note, mayReplace: boolean): Range {
    const work = history.now();
    const at = (offset: number): Range => ({ from: offset, to: offset });
    if (note.id !== work.shown) return at(textOf(note.phrases).length);
    const [selected, isInReport] = [editor.selected(), isCaretInReport && isDrafted(note, work.settings)];
    // The review selects words too, but a selection shows only while the report has the focus.
    const isChosen = mayReplace && isInReport && document.activeElement === byId("report");
    const under = isChosen ? dictationUnder(editor.revision(), selected) : undefined;
    if (under) return under;
    const caret = selected.to;
    const placed = isInReport ? wordAt(editor.revision(), caret) : undefined;
    if (placed) return at(caret <= placed.from && placed.index !== undefined ? placed.word.start : placed.word.end);
    return { from: mayReplace ? box.selectionStart : box.selectionEnd, to: box.selectionEnd };
  }

  function insert({ noteId, selection }: Waiting, phrases: readonly Phrase[]): void {
    // A note that was closed meanwhile must not pass its words to the next patient's.
    const known = noteOf(history.now(), noteId);
    const target = known ?? { ...createNote(), id: noteId };
    const place = known ? placeIn(known, selection === selectionNow()) : { from: 0, to: 0 };
    const { note, end } = withHeard(target, place, phrases);
    history.receive(listening.suited(known ? withNote(history.now(), note) : withNotes(history.now(), [note])));
    if (history.now().shown !== noteId) return;
    // What was replaced is selected no longer, or the next key would take the new words too.
    if (isCaretInReport && place.from < place.to)
      editor.select({ from: editor.selected().to, to: editor.selected().to });
    isCaretInReport = false;
    box.setSelectionRange(end, end);
    if (end >= box.value.trimEnd().length) box.scrollTop = box.scrollHeight;
  }

  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    try {
      for (; waiting.length > 0; waiting.shift()) {
        show();
        const phrases = await phrasesOf(waiting[0], history.now().settings.language);
        if (phrases.length > 0) insert(waiting[0], phrases);
        clearProblem("listening");
      }
    } catch (error) {
      showProblem("listening", `${describe(error)} What you said is kept while this page is open.`, send);
    }
    isSending = false;
    show();
  }

  async function start(): Promise<void> {
    clearProblem("microphone");
    const noteId = history.now().shown;
    if (!(await listening.ready())) return;
    // Loading the model overlaps the first phrase, whose own request reports any failure.
    prepareRecognizer().catch((): void => {});
    const stop = await (await import("./microphone.js")).openMicrophone({
      level: (level): void => byId("level").setAttribute("value", level.toFixed(2)),
      said(utterance): void {
        waiting.push({ ...utterance, noteId, selection: selectionNow() });
        send();
      },
      lost(): void {
        showProblem("microphone", "The microphone stopped. Check it, and press Dictate again.");
        toggle();
      },
    });
    session = { noteId, stop };
  }

  async function toggle(): Promise<void> {
    if (isSwitching) return;
    isSwitching = true;
    const ending = session;
    session = undefined;
    show();
    await (ending ? ending.stop() : start()).catch((error: unknown) => showProblem("microphone", describe(error)));
    isSwitching = false;
    show();
    stopIfLeft();
  }

  /** What is said over another patient's note must go into neither. */
  function stopIfLeft(): void {
    if (session && session.noteId !== history.now().shown) toggle();
  }

  onSinglePress(button, toggle);
  // The caret stays where the words are to go.
  button.addEventListener("mousedown", (event: Event) => event.preventDefault());
  for (const id of ["input", "report"]) {
    const use = (): void => {
      isCaretInReport = id === "report";
    };
    for (const type of ["pointerdown", "keydown"]) on(id, type, use);
  }
  // "Type over" moves the caret into the report with no key or pointer there.
  on("type-over", "click", (): void => {
    isCaretInReport = true;
  });
  history.watch(stopIfLeft);
  return (): boolean => session !== undefined || waiting.length > 0;
}
