import type { Opened } from "./files.js";
import { createNote, hasText, type Note, shownNote, switchesOf, type Work, withNote, withNotes } from "./work.js";

/** "visit.json", "visit.wav" and "visit.wav.srt" all belong to "visit", and "j.smith.wav" to "j.smith". */
const stemOf = (name: string = ""): string =>
  name
    .toLowerCase()
    .replace(/\.[a-z\d]{2,5}$/, "")
    .replace(/\.(?:wav|mp3|m4a|ogg|opus|flac|webm)$/, "");

const isNamesake = ({ name }: Note, recording?: File): boolean =>
  name !== undefined && recording !== undefined && stemOf(name) === stemOf(recording.name);

/** It holds a recording, and nothing that a person typed or opened. */
const awaitsTranscript = (note: Note): boolean =>
  note.recording !== undefined &&
  (!hasText(note) || (note.transcribed !== undefined && !note.isEdited && note.revision.corrections.length === 0));

/** A new dictation takes over a recording that was opened before it: one of its name, or else the one that waits on the screen. */
function withDictation(work: Work, dictation: Note, isAlone: boolean): { work: Work; dictation: Note } {
  const shown = shownNote(work);
  const holder =
    work.notes.find((note: Note) => isNamesake(dictation, note.recording) && !isNamesake(note, note.recording)) ??
    (isAlone && shown.recording && !hasText(shown) ? shown : undefined);
  if (dictation.recording || !holder) return { work, dictation };
  const rest = awaitsTranscript(holder)
    ? createNote()
    : holder.transcribed
      ? holder
      : { ...holder, recording: undefined };
  return {
    work: withNote(work, { ...rest, id: holder.id }),
    dictation: { ...dictation, recording: holder.recording },
  };
}

/** A recording joins the dictation of its name, or if it came alone the one on the screen. Any other starts a note. */
function withRecording(work: Work, recording: File, isAlone: boolean): { work: Work; added: Note[] } {
  const shown = shownNote(work);
  const owner =
    work.notes.findLast((note: Note): boolean => !note.recording && isNamesake(note, recording)) ??
    (isAlone && !shown.recording && !shown.phrases.some(({ clip }) => clip) ? shown : undefined);
  if (!owner) return { work, added: [createNote({ recording })] };
  return { work: { ...withNote(work, { ...owner, recording }), shown: owner.id }, added: [] };
}

/** The work with these files opened. Nothing that was open is lost: new dictations join the list. */
export function withOpened(before: Work, { dictations, recordings, style, switches, refusals }: Opened): Work {
  let work = before;
  const added: Note[] = [];
  const unclaimed = new Set(recordings);
  const isOnePatient = dictations.length <= 1 && recordings.length <= 1 && refusals.length === 0;

  for (const note of dictations) {
    const recording = recordings.find((file: File): boolean => isOnePatient || isNamesake(note, file));
    const result = withDictation(work, { ...note, recording }, isOnePatient);
    if (recording) unclaimed.delete(recording);
    work = result.work;
    added.push(result.dictation);
  }
  for (const recording of unclaimed) {
    const result = withRecording(work, recording, isOnePatient);
    work = result.work;
    added.push(...result.added);
  }
  if (style) work = { ...work, ownStyle: style, settings: { ...work.settings, style } };
  if (switches)
    work = { ...work, settings: { ...work.settings, switches: switchesOf((name) => switches[name] === true) } };
  return withNotes(work, added);
}
