import type { Draft } from "@medpunct/revision";
import type { Work } from "./work.js";

const MOST_STEPS = 500;
/** Each redraft leaves a draft behind for Undo. The oldest steps go once these hold more words than this. */
const MOST_WORDS = 400_000;
/** Milliseconds without a keystroke that end a step. */
const PAUSE = 1000;

/** `step`: a person's change. `arrival`: words from the recogniser. `travel`: Undo or Redo. `amend`: what follows by itself, such as a redraft. */
export type Cause = "step" | "arrival" | "travel" | "amend";

/**
 * The work and its past. Whole states are kept, where an editor's own history would keep steps of one document,
 * because one Undo must also bring back the dictation, the recording and the style that went with a report.
 */
export interface History {
  now(): Work;
  /** Makes a step that Undo takes back. Changes with the same `burst`, soon after each other, are one step. */
  change(work: Work, burst?: string): void;
  /** Makes a step of words that the recogniser has heard. */
  receive(work: Work): void;
  amend(work: Work): void;
  undo(): void;
  redo(): void;
  can(): { undo: boolean; redo: boolean };
  watch(listener: (work: Work, cause: Cause) => void): void;
}

function trimmed(past: readonly Work[]): Work[] {
  const drafts = new Set<Draft>();
  let words = 0;
  const tooOld = past.findLastIndex(({ notes }: Work, i: number): boolean => {
    for (const { revision } of notes) {
      if (!drafts.has(revision.draft)) words += revision.draft.words.length;
      drafts.add(revision.draft);
    }
    return i < past.length - 1 && (words > MOST_WORDS || past.length - i > MOST_STEPS);
  });
  return past.slice(tooOld + 1);
}

export function createHistory(first: Work): History {
  const listeners: ((work: Work, cause: Cause) => void)[] = [];
  let [past, present, future]: [Work[], Work, Work[]] = [[], first, []];
  let last: { burst?: string; time: number } = { time: 0 };

  function set(work: Work, cause: Cause): void {
    present = work;
    for (const listener of listeners) listener(present, cause);
  }

  function travel(from: Work[], to: Work[]): void {
    const work = from.pop();
    if (!work) return;
    to.push(present);
    last = { time: 0 };
    set(work, "travel");
  }

  function step(work: Work, cause: Cause, burst?: string): void {
    const goesOn = burst !== undefined && burst === last.burst && Date.now() - last.time < PAUSE;
    if (!goesOn) past = trimmed([...past, present]);
    [future, last] = [[], { burst, time: Date.now() }];
    set(work, cause);
  }

  return {
    now: (): Work => present,
    change: (work, burst): void => step(work, "step", burst),
    receive: (work): void => step(work, "arrival"),
    amend: (work): void => set(work, "amend"),
    undo: (): void => travel(past, future),
    redo: (): void => travel(future, past),
    can: () => ({ undo: past.length > 0, redo: future.length > 0 }),
    watch: (listener): void => void listeners.push(listener),
  };
}
