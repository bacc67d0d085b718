import type { HouseStyle, Segment } from "@medpunct/pipeline";
import {
  type Change,
  createRevision,
  editSegments,
  insertSegments,
  type Range,
  type Revision,
  type SavedCorrections,
  textOf,
} from "@medpunct/revision";

/** A stretch of a dictation. One that was spoken into the microphone keeps its own sound. */
export interface Phrase extends Segment {
  readonly clip?: Blob;
}

/** A dictation, its recording and its corrections, which are opened, closed and undone as one. */
export interface Note {
  readonly id: number;
  /** The name of the file that the dictation came from. */
  readonly name?: string;
  readonly phrases: readonly Phrase[];
  readonly recording?: File;
  /** How many seconds of the recording the recogniser has made into these phrases. */
  readonly transcribed?: { readonly done: number; readonly duration: number; readonly isWhole?: boolean };
  /** A person has typed in the dictation. */
  readonly isEdited?: boolean;
  readonly revision: Revision;
  /** What the revision's draft was made from. While the note or the settings differ, a redraft is due. */
  readonly drafted?: { readonly phrases: readonly Phrase[]; readonly settings: Settings };
  /** How many characters at each end of the dictation have not been typed over since that draft. */
  readonly untouched?: { readonly head: number; readonly tail: number };
  /** The report from a corrections file, until there is a draft to put under it. */
  readonly saved?: SavedCorrections;
}

export interface NamedStyle {
  readonly name: string;
  readonly house: HouseStyle;
}

export const SWITCHES = ["spoken", "tidy", "commands", "numbers", "replace"] as const;
export type Switches = Readonly<Record<(typeof SWITCHES)[number], boolean>>;

export interface Settings {
  readonly switches: Switches;
  readonly style?: NamedStyle;
  readonly language: string;
}

/** All that the clinician has done. It is never changed, so an earlier one is all that Undo needs. */
export interface Work {
  readonly notes: readonly Note[];
  /** The `id` of the note on the screen. */
  readonly shown: number;
  readonly settings: Settings;
  /** The style file that was opened last. */
  readonly ownStyle?: NamedStyle;
}

let lastId = 0;

export const createNote = (facts: Partial<Note> = {}): Note => ({
  phrases: [],
  revision: createRevision(),
  ...facts,
  id: ++lastId,
});

export const switchesOf = (isOn: (name: keyof Switches) => boolean): Switches =>
  Object.fromEntries(SWITCHES.map((name): [string, boolean] => [name, isOn(name)])) as Switches;

export function createWork(): Work {
  const note = createNote();
  return { notes: [note], shown: note.id, settings: { switches: switchesOf(() => false), language: "en" } };
}

export const noteOf = (work: Work, id: number): Note | undefined => work.notes.find((note: Note) => note.id === id);

export const shownNote = (work: Work): Note => noteOf(work, work.shown) as Note;

export const withNote = (work: Work, note: Note): Work => ({
  ...work,
  notes: work.notes.map((other: Note): Note => (other.id === note.id ? note : other)),
});

export const withRevision = (work: Work, revision: Revision): Work => withNote(work, { ...shownNote(work), revision });

export const hasText = ({ phrases, revision, saved }: Note): boolean =>
  /\S/.test(revision.text + (saved?.text ?? "")) || phrases.some(({ text }: Phrase): boolean => /\S/.test(text));

export const isDrafted = ({ drafted, phrases }: Note, settings: Settings): boolean =>
  drafted?.phrases === phrases && drafted.settings === settings;

/** Characters of an unnamed dictation that stand for it. The list cuts them to fit. */
const TITLE_LENGTH = 100;

const titleOf = ({ name, recording, phrases }: Note): string =>
  name ?? recording?.name ?? (textOf(phrases.slice(0, TITLE_LENGTH)).trim().slice(0, TITLE_LENGTH) || "New dictation");

/** Each note's title. Two patients' files may have one name, and are then told apart by a number. */
export function titlesOf(notes: readonly Note[]): string[] {
  const counts = new Map<string, number>();
  return notes.map(titleOf).map((title: string): string => {
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    // A long title is cut at its end, so the number leads.
    return count > 1 ? `(${count}) ${title}` : title;
  });
}

/** The note with other phrases in place of one stretch of its dictation. */
function withPhrases(note: Note, phrases: readonly Phrase[], { from, to }: Range): Note {
  const head = Math.min(from, note.untouched?.head ?? Infinity);
  const tail = Math.min(textOf(note.phrases).length - to, note.untouched?.tail ?? Infinity);
  return { ...note, phrases, untouched: { head, tail } };
}

export const withTyping = (note: Note, change: Change): Note =>
  withPhrases({ ...note, isEdited: true }, editSegments(note.phrases, change), change);

/** The note with a recogniser's words at a caret or in place of a selection, and where they end. */
export function withHeard(note: Note, place: Range, heard: readonly Phrase[]): { note: Note; end: number } {
  if (heard.length === 0) return { note, end: place.to };
  const { segments, replaced, end } = insertSegments(note.phrases, place, heard);
  return { note: withPhrases(note, segments, replaced), end };
}

/** Adds notes to the list and shows the first. A blank note gives way to them. */
export function withNotes(work: Work, added: readonly Note[]): Work {
  if (added.length === 0) return work;
  const kept = work.notes.filter((note: Note): boolean => hasText(note) || note.recording !== undefined);
  return { ...work, notes: [...kept, ...added], shown: added[0].id };
}

export function withoutNote(work: Work, id: number): Work {
  const at = work.notes.findIndex((note: Note): boolean => note.id === id);
  const notes = work.notes.length > 1 ? work.notes.toSpliced(at, 1) : [createNote()];
  return { ...work, notes, shown: work.shown === id ? notes[Math.min(at, notes.length - 1)].id : work.shown };
}
