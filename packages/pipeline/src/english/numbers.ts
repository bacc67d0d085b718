import type { Draft, Stage } from "../draft.js";
import { lexemeOf } from "./lexemes.js";
import { mayBeInPhrase, rewriteAt } from "./number-phrases.js";

/** Words before a phrase that bear on how it is read. */
const CONTEXT = 2;
/** No real phrase is this long, so a longer one is left as words. */
const LONGEST = 60;

const spokenOf = ({ text }: Draft): string => lexemeOf(text).spoken;

function merge(words: readonly Draft[], text: string): Draft {
  const { end, last, trail, mark } = words[words.length - 1];
  const spoken = words.map((word: Draft): string => word.text).join(" ");
  const ownTrail = text.endsWith(".") ? trail.replace(/^\./, "") : trail;
  return { ...words[0], text, end, last, trail: ownTrail, mark, spoken, token: { text: lexemeOf(text).spoken } };
}

/** Writes spoken numbers, units, pressures, times and dates in their usual form. */
export function createNumberStage(): Stage {
  let context: string[] = [];
  let held: Draft[] = [];
  let overlong = false;

  function release(out: Draft[]): void {
    const words = [...context, ...held.map(spokenOf)];
    for (let i = 0; i < held.length; ) {
      for (const { count, text } of overlong ? [{ count: held.length }] : rewriteAt(words, context.length + i)) {
        const run = held.slice(i, i + count);
        out.push(...(text === undefined ? run : [merge(run, text)]));
        i += count;
      }
    }
    context = words.slice(-CONTEXT);
    held = [];
  }

  return (drafts: Draft[], atEnd: boolean): Draft[] => {
    const out: Draft[] = [];
    for (const draft of drafts) {
      if (draft.boundary || draft.lead) {
        release(out);
        context = [];
      }
      held.push(draft);
      const ends = draft.trail !== "" || !mayBeInPhrase(spokenOf(draft));
      overlong ||= held.length >= LONGEST;
      if (ends || overlong) release(out);
      if (ends) overlong = false;
      if (draft.trail && draft.mark !== "COMMA") context = [];
    }
    if (atEnd) release(out);
    return out;
  };
}
