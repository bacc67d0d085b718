import { byId, keepingFocus, on, onPress } from "./dom.js";
import type { History } from "./history.js";
import { clearProblem, showProblem } from "./notices.js";
import { type Note, type Phrase, shownNote, withNote } from "./work.js";

/** Seconds played before and after a word. */
const MARGIN = 0.3;
/** Milliseconds between looks at how far a word has played. The element's own events are too far apart. */
const TICK = 20;

export interface Player {
  /** Whether there is sound for this stretch of the shown dictation. */
  has(start: number, end: number): boolean;
  /** Plays it, unless the whole recording is playing and `interrupts` is not set. */
  play(start: number, end: number, interrupts?: boolean): void;
  /** Another message says what is wrong with this recording, so none is to say that it cannot be played. */
  excuse(recording: File): void;
}

/** The phrases that hold a stretch of the dictation and have a sound. */
function soundsOf({ phrases, recording }: Note, from: number, to: number): Phrase[] {
  let end = 0;
  return phrases.filter(({ text, clip, startTime }: Phrase): boolean => {
    end += text.length;
    return end > from && end - text.length < to && (clip !== undefined || (!!recording && startTime !== undefined));
  });
}

function load(audio: HTMLAudioElement, sound: Blob | undefined): void {
  URL.revokeObjectURL(audio.src);
  if (sound) audio.src = URL.createObjectURL(sound);
  else audio.removeAttribute("src");
  audio.load();
}

/** A sound that cannot be played is reported by the element's own error. */
const start = (audio: HTMLAudioElement): void => void audio.play().catch((): void => {});

/** Plays the shown note's recording, and its words. The file is read from the disk as it plays. */
export function createPlayer(history: History): Player {
  const [audio, clipAudio] = [byId<HTMLAudioElement>("audio"), byId<HTMLAudioElement>("clip")];
  const excused = new WeakSet<File>();
  let loaded: Note | undefined;
  /** Runs while a word is playing, and not the whole recording. */
  let watch: ReturnType<typeof setInterval> | undefined;

  function endWord(): void {
    clearInterval(watch);
    watch = undefined;
  }

  function playWord(from: number, to: number): void {
    endWord();
    audio.currentTime = Math.max(0, from - MARGIN);
    start(audio);
    // The recording's own clock tells the end at any speed, and however long the seek takes.
    watch = setInterval((): void => {
      if (audio.currentTime >= to + MARGIN) audio.pause();
      if (audio.paused) endWord();
    }, TICK);
  }

  history.watch((work): void => {
    const [before, note] = [loaded, shownNote(work)];
    loaded = note;
    if (before?.id !== note.id) load(clipAudio, undefined);
    if (before?.recording === note.recording) return;
    clearProblem("recording");
    load(audio, note.recording);
    byId("recording-name").textContent = note.recording?.name ?? "";
    keepingFocus(
      () => byId("recording").toggleAttribute("hidden", !note.recording),
      () => byId("open"),
    );
  });
  on("audio", "error", (): void => {
    const file = loaded?.recording;
    if (file && !excused.has(file))
      showProblem("recording", `This browser cannot play “${file.name}”. Save it as WAV or MP3, and open that.`);
  });
  onPress(byId("remove-recording"), (): void => {
    const note = shownNote(history.now());
    history.change(withNote(history.now(), { ...note, recording: undefined, transcribed: undefined }));
  });

  return {
    has: (from, to): boolean => soundsOf(shownNote(history.now()), from, to).length > 0,
    excuse(recording): void {
      excused.add(recording);
      if (recording === loaded?.recording) clearProblem("recording");
    },
    play(from, to, interrupts): void {
      const sounds = soundsOf(shownNote(history.now()), from, to);
      const isListening = !audio.paused && watch === undefined;
      if (sounds.length === 0 || (isListening && !interrupts)) return;
      const { clip, startTime = 0 } = sounds[0];
      (clip ? audio : clipAudio).pause();
      if (!clip) playWord(startTime, sounds[sounds.length - 1].endTime ?? startTime + 1);
      else {
        load(clipAudio, clip);
        start(clipAudio);
      }
    },
  };
}
