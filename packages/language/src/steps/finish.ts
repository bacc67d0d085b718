import { lastMarkIn } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import { capitalize } from "../letter-case.js";
import { isLettered } from "../lists.js";
import { draftAt, isBoundary, ownDraft, type Sight, wordBefore } from "./view.js";

/** In text that is punctuated already, a mark comes within this many words. */
const LONGEST_STRETCH = 48;
/** A typed list's item may have no mark, if its line ends within this many words. */
const LONGEST_ITEM = 12;
/** Up to this many words between two given marks are most likely of one sentence. */
const LONGEST_CLAUSE = 12;
/** What it takes to add a period where the speaker is saying the marks. */
const AMONG_COMMANDS = 0.97;

/** What is known of the stretch of words since the input's last mark. */
export interface Finish {
  /** Its sentence came with a capital. */
  readonly hasCapital: boolean;
  /** A mark of the input ends it. */
  readonly hasMarks: boolean;
  /** Its letter case was chosen, the lower case too. */
  readonly isTyped: boolean;
  /** The probability that the model needs, besides its threshold, to end a sentence inside it. */
  readonly leastForPeriod: number;
  /** It ends with this word. */
  readonly isOver: boolean;
}

export const FIRST_FINISH: Finish = {
  hasCapital: false,
  hasMarks: false,
  isTyped: false,
  leastForPeriod: 0,
  isOver: true,
};

export const isFinished = ({ hasCapital, hasMarks }: Finish): boolean => hasCapital && hasMarks;

/** The words up to the input's next mark or boundary, and the word that has the mark. Undefined if it is too long. */
function stretchAhead(sight: Sight): { size: number; marked?: Draft } | undefined {
  for (let size = 0; size < LONGEST_STRETCH; size++) {
    const draft = draftAt(sight, size);
    if (!draft || (size > 0 && isBoundary(sight, draft))) return { size };
    if (draft.mark !== "NONE") return { size: size + 1, marked: draft };
  }
  return undefined;
}

function opensWithCapital(sight: Sight): boolean | undefined {
  const { text, spoken, notes } = ownDraft(sight);
  // Marks that have been weighed as evidence are in the probabilities, and must not count twice.
  if (notes?.signs) return false;
  if (!sight.before.opensSentence || spoken !== undefined) return undefined;
  if (/\p{Lu}/u.test(text)) return true;
  const couldHaveOne = capitalize(text) !== text && sight.own.fixed === undefined && !isLettered(ownDraft(sight));
  return couldHaveOne && /^\p{Ll}+$/u.test(text) ? false : undefined;
}

/** A typist may go on in lower case after a list's dash or number, or after a colon. A spoken mark shows no typist. */
function isTyped(sight: Sight, stretch: ReturnType<typeof stretchAhead>, capital: boolean | undefined): boolean {
  const [{ isTyped: wasTyped }, previous] = [sight.before.finish, wordBefore(sight)];
  if (!stretch || stretch.marked?.notes?.said) return false;
  if (capital) return stretch.marked !== undefined || wasTyped;
  if (capital === undefined || previous?.role === "item")
    return wasTyped && (stretch.marked !== undefined || stretch.size <= LONGEST_ITEM);
  return wasTyped && previous?.mark === "COLON" && stretch.marked !== undefined;
}

/** Whether the speaker may be saying the marks: a command came last, or nothing has come yet. */
function mayBeDictated(sight: Sight): boolean {
  const previous = wordBefore(sight);
  return sight.rules.conventions.commands !== undefined && (!previous || previous.removed !== undefined);
}

/** A period inside "Ha comido esta mañana?" would state what was asked, and one between two spoken marks was not said. */
function leastForPeriod(sight: Sight, stretch: ReturnType<typeof stretchAhead>, capital: boolean | undefined): number {
  if (!stretch?.marked || stretch.size > LONGEST_CLAUSE) return 0;
  const { notes, trail } = stretch.marked;
  if (capital && sight.rules.conventions.asksByTone && lastMarkIn(trail) === "QUESTION")
    return Number.POSITIVE_INFINITY;
  return notes?.said && mayBeDictated(sight) ? AMONG_COMMANDS : 0;
}

/** Is the text here punctuated and cased already? A stretch that does not tell is taken to be like the last. */
export function decideFinish(sight: Sight): Finish {
  const [draft, last] = [ownDraft(sight), sight.before.finish];
  const isOver = draft.mark !== "NONE";
  if (!last.isOver && !isBoundary(sight, draft)) return isOver ? { ...last, isOver } : last;
  const capital = opensWithCapital(sight);
  const hasCapital = capital ?? last.hasCapital;
  const stretch = hasCapital || last.isTyped || mayBeDictated(sight) ? stretchAhead(sight) : undefined;
  const hasMarks = hasCapital
    ? stretch !== undefined && (stretch.marked !== undefined || last.hasMarks)
    : last.hasMarks;
  return {
    hasCapital,
    hasMarks,
    isTyped: isTyped(sight, stretch, capital),
    leastForPeriod: leastForPeriod(sight, stretch, capital),
    isOver: isOver || !draft.text,
  };
}
