import { textOf } from "@medpunct/revision";
import { MedpunctError } from "@medpunct/tagger";
import { byId, keepingFocus, onSinglePress, setText } from "./dom.js";
import type { History } from "./history.js";
import type { Listening } from "./listening.js";
import { clearProblem, describe, showProblem } from "./notices.js";
import type { Player } from "./player.js";
import { type Heard, hear, staysOnThisComputer } from "./recognizer.js";
import { hasText, type Note, noteOf, shownNote, withHeard, withNote } from "./work.js";

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

function progressOf({ transcribed }: Note, isRunning: boolean): string {
  const part = transcribed && `${clock(transcribed.done)} of ${clock(transcribed.duration)}`;
  if (isRunning) return `Transcribing${part ? `: ${part}` : ""}…`;
  if (transcribed?.isWhole) return "";
  return part ? `Only ${part} has been transcribed.` : "";
}

const lacksWords = (note: Note): boolean =>
  note.recording !== undefined && (note.transcribed ? !note.transcribed.isWhole : !hasText(note));

/** Makes an opened recording into its note's dictation. Returns a function to call once the recogniser is known. */
export function connectTranscribing(history: History, listening: Listening, player: Player): () => void {
  const button = byId("transcribe");
  /** Recordings that have had their turn, and start again only when asked. */
  const tried = new WeakSet<File>();
  let job: { noteId: number; recording: File; control: AbortController } | undefined;

  function take(noteId: number, { segments, done, duration }: Heard): void {
    const note = noteOf(history.now(), noteId) as Note;
    // Taking up a stopped recording hears its start again.
    if (done <= (note.transcribed?.done ?? 0)) return;
    const end = textOf(note.phrases).length;
    const heard = withHeard({ ...note, transcribed: { done, duration } }, { from: end, to: end }, segments).note;
    history.receive(listening.suited(withNote(history.now(), heard)));
  }

  async function transcribe({ noteId, recording, control: { signal } }: NonNullable<typeof job>): Promise<void> {
    const recognizer = await listening.ready();
    if (!recognizer) return;
    const { bytes } = recognizer.limits;
    if (recording.size > bytes)
      throw new MedpunctError("TOO_LARGE", `It is over ${bytes / 1e6} MB. Save it as MP3, or in shorter parts.`);
    for await (const heard of hear(recording, history.now().settings.language, signal)) {
      signal.throwIfAborted();
      take(noteId, heard);
    }
    signal.throwIfAborted();
    const note = noteOf(history.now(), noteId) as Note;
    const transcribed = hasText(note) ? { done: 0, duration: 0, ...note.transcribed, isWhole: true } : undefined;
    history.amend(withNote(history.now(), { ...note, transcribed }));
    if (!transcribed) throw new MedpunctError("BAD_INPUT", "No speech was heard in it.");
  }

  async function start({ id, recording }: Note): Promise<void> {
    const own = { noteId: id, recording: recording as File, control: new AbortController() };
    job = own;
    tried.add(own.recording);
    clearProblem("transcribing");
    show();
    await transcribe(own).catch((error: unknown): void => {
      if (own.control.signal.aborted) return;
      player.excuse(own.recording);
      showProblem("transcribing", `“${own.recording.name}” was not transcribed. ${describe(error)}`);
    });
    job = undefined;
    show();
  }

  function show(): void {
    const [note, recognizer] = [shownNote(history.now()), listening.known()];
    const isRunning = job?.noteId === note.id;
    keepingFocus(
      () => button.toggleAttribute("hidden", !isRunning && !(recognizer && !job && lacksWords(note))),
      () => byId("input"),
    );
    setText(button, isRunning ? "Stop" : note.transcribed ? "Transcribe the rest" : "Transcribe");
    setText(byId("transcribed"), progressOf(note, isRunning));
    // Nothing is downloaded, and no recording leaves this computer, without a press.
    const isFree = recognizer?.state === "ready" && staysOnThisComputer(recognizer);
    if (isFree && !job && note.recording && lacksWords(note) && !tried.has(note.recording)) start(note);
  }

  onSinglePress(button, () => (job ? job.control.abort() : start(shownNote(history.now()))));
  history.watch((work, cause): void => {
    const note = job && noteOf(work, job.noteId);
    const hasOwnTranscript = note && !note.transcribed && hasText(note);
    if (cause === "travel" || note?.recording !== job?.recording || hasOwnTranscript) job?.control.abort();
    if (cause === "step" || cause === "travel") clearProblem("transcribing");
    show();
  });
  return show;
}
