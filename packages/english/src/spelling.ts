import type { ReportWord } from "@medpunct/report";
import { type Casing, withCapitalsOf } from "./casing.js";
import { caseRuleOf, type Reading } from "./context-case.js";
import { inCase } from "./letter-case.js";
import { type Lexeme, lexemeOf } from "./lexemes.js";
import type { Memory } from "./memory.js";
import type { View } from "./view.js";

interface Facts {
  lexeme: Lexeme;
  /** The form that its heading or term gives it. */
  form: string | undefined;
  /** A mark, or the end of the text, comes after it. */
  isLast: boolean;
  keepsCase: boolean;
}

/** The word in its letter case: as a person chose, as its context calls for, or as the style and the model have it. */
export function spell(view: View, memory: Memory, casing: Casing, { lexeme, form, isLast, keepsCase }: Facts): Reading {
  const draft = view.drafts[view.i];
  const { recent, opensSentence, afterNumber } = memory;
  const { text, notes } = draft;
  if (notes?.command === "number" && recent.at(-1)?.heading) return { form: "1" };
  if (notes?.edit?.case) return { form: inCase(lexeme.lower, notes.edit.case) };
  if (notes?.edit?.text !== undefined || !text) return { form: text };
  if (keepsCase || (notes?.cased && !(opensSentence && text === lexeme.lower))) return { form: text };
  const rule = form === undefined && text === lexeme.lower ? caseRuleOf(lexeme.spoken) : null;
  const before = rule ? recent.map((word: ReportWord): string => lexemeOf(word.text).spoken) : [];
  const reading = rule?.({
    view,
    before,
    afterNumber: afterNumber && recent.at(-1)?.mark === "NONE",
    isLast: isLast || text.endsWith("."),
    opensSentence,
  });
  if (reading) return { ...reading, form: withCapitalsOf(text, reading.form) };
  return {
    form: casing.ofWord(draft, lexeme, {
      opensSentence,
      afterNumber,
      previous: recent.at(-1)?.text ?? "",
      form,
    }),
  };
}
