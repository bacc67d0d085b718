import { draftAt, isBoundary, ownDraft, type Sight } from "./view.js";

/** In text that is punctuated already, a mark comes within this many words. */
const LONGEST_STRETCH = 48;

/** What is known of the stretch of words since the input's last mark. */
export interface Finish {
  /** Its sentence came with a capital. */
  readonly hasCapital: boolean;
  /** A mark of the input ends it. */
  readonly hasMarks: boolean;
  /** It ends with this word. */
  readonly isOver: boolean;
}

export const FIRST_FINISH: Finish = { hasCapital: false, hasMarks: false, isOver: true };

export const isFinished = ({ hasCapital, hasMarks }: Finish): boolean => hasCapital && hasMarks;

function findsMark(sight: Sight): boolean | undefined {
  for (let ahead = 0; ahead < LONGEST_STRETCH; ahead++) {
    const draft = draftAt(sight, ahead);
    if (!draft || (ahead > 0 && isBoundary(sight, draft))) return undefined;
    if (draft.mark !== "NONE") return true;
  }
  return false;
}

function opensWithCapital(sight: Sight): boolean | undefined {
  const { text, spoken } = ownDraft(sight);
  if (!sight.before.opensSentence || spoken !== undefined) return undefined;
  if (/\p{Lu}/u.test(text)) return true;
  return /^\p{Ll}+$/u.test(text) && sight.own.fixed === undefined ? false : undefined;
}

/** Is the text here punctuated already? A stretch that does not tell is taken to be like the last. */
export function decideFinish(sight: Sight): Finish {
  const [draft, last] = [ownDraft(sight), sight.before.finish];
  const isOver = draft.mark !== "NONE";
  if (!last.isOver && !isBoundary(sight, draft)) return isOver ? { ...last, isOver } : last;
  const hasCapital = opensWithCapital(sight) ?? last.hasCapital;
  const hasMarks = hasCapital ? (findsMark(sight) ?? last.hasMarks) : last.hasMarks;
  return { hasCapital, hasMarks, isOver: isOver || !draft.text };
}
