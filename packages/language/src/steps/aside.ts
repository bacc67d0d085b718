import { draftAt, lexemeAt, lexemeBefore, type View, wordBefore } from "./view.js";

/** The most words on either side of a place in an aside. Behind it, only those that are still recalled count. */
const REACH = 10;
const [OPENS, CLOSES] = [/[([]/, /[)\]]/];

function opensBehind(view: View): boolean {
  for (let back = 1; back <= REACH; back++) {
    const written = wordBefore(view, back)?.written;
    if (written === undefined || CLOSES.test(written) || lexemeBefore(view, back).is.negation) return false;
    if (OPENS.test(written)) return true;
  }
  return false;
}

/** Whether the word is inside a few words in brackets, and not their last. A negation's reach needs its marks, so none may be among them. */
export function isInPlainAside(view: View): boolean {
  for (let ahead = 0; ahead <= REACH; ahead++) {
    const draft = draftAt(view, ahead);
    if (!draft || lexemeAt(view, ahead).is.negation) return false;
    if (ahead > 0 && (draft.boundary || OPENS.test(draft.lead))) return false;
    if (CLOSES.test(draft.trail)) return ahead > 0 && (OPENS.test(draftAt(view, 0)?.lead ?? "") || opensBehind(view));
  }
  return false;
}
