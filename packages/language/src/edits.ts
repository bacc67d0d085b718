import type { Edit } from "@medpunct/report";
import { dropMarks, MARK_TABLE, type Mark } from "@medpunct/tagger";
import type { Draft } from "./draft.js";
import type { DecideOptions } from "./options.js";

/** A word with one capital, as at the start of a sentence. */
const OPENER = /^\p{Lu}[\p{Ll}'’-]*$/u;

/** The word as it was said, with the probabilities of what was written for it. */
function asSaid(draft: Draft): Draft {
  const said = draft.notes?.said;
  if (!said) return draft;
  const [{ lead, boundary, breakBefore }, { trail, mark }] = [said[0], said[said.length - 1]];
  const whole = said.map((word: Draft): string => word.lead + word.text + word.trail).join(" ");
  const text = whole.slice(lead.length, whole.length - trail.length);
  // The break before a list's number came with the number, and any other from an earlier command.
  const before = draft.notes?.command === "number" && { boundary, breakBefore };
  return { ...draft, ...before, text, lead, trail, mark, spoken: undefined, notes: undefined };
}

function withEdit(given: Draft, edit: Edit): Draft {
  const base = edit.asSaid ? asSaid(given) : given;
  const cased = edit.text !== undefined || edit.case !== undefined || base.notes?.cased;
  const draft: Draft = {
    ...base,
    ...(edit.whole && { lead: "", trail: "", mark: "NONE" }),
    text: edit.text ?? base.text,
    notes: { ...base.notes, cased, edit },
  };
  if (!edit.mark) return draft;
  return { ...draft, corrected: MARK_TABLE[edit.mark].mark, mark: "NONE", trail: dropMarks(draft.trail) };
}

/** Makes a stage that applies a person's corrections and edits, and undoes what followed from the marks that they replace. */
export function createEditor({ corrections, edits }: DecideOptions): (drafts: Draft[]) => Draft[] {
  if (!corrections?.size && !edits?.size) return (drafts: Draft[]): Draft[] => drafts;
  /** What the last word's edit does to the next word. */
  let follow: ((next: Draft) => Draft) | undefined;

  function effectOf(before: Draft, after: Draft, edit: Edit): (next: Draft) => Draft {
    const markOf = ({ corrected, mark }: Draft): Mark => corrected ?? mark;
    const runsOn = before.mark !== "NONE" && before.mark !== "COMMA" && ["NONE", "COMMA"].includes(markOf(after));
    return (next: Draft): Draft => {
      if (edit.text === "")
        return before.boundary ? { ...next, boundary: true, breakBefore: before.breakBefore } : next;
      const unbroken = edit.break === "NONE" || (edit.asSaid && next.notes?.command === "break");
      const opened = runsOn && OPENER.test(next.text) && !next.notes?.cased && !next.notes?.mend?.isName;
      return {
        ...next,
        ...(opened && { text: next.text.toLowerCase(), notes: { ...next.notes, lowered: true } }),
        ...(unbroken && { boundary: false, breakBefore: "NONE" }),
      };
    };
  }

  return (drafts: Draft[]): Draft[] => {
    const edited: Draft[] = [];
    for (const given of drafts) {
      const draft = follow ? follow(given) : given;
      const mark = corrections?.get(draft.start);
      const edit = mark ? { mark, ...edits?.get(draft.start) } : edits?.get(draft.start);
      const changed = edit ? withEdit(draft, edit) : draft;
      follow = edit && effectOf(draft, changed, edit);
      if (edit?.text !== "") edited.push(changed);
    }
    return edited;
  };
}
