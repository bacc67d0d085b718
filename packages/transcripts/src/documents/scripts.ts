import { glyphsOf } from "@medpunct/tagger";

export type Script = "super" | "sub";

const table = (plain: string, shifted: string): Map<string, string> =>
  new Map([...shifted].map((character: string, i: number) => [plain[i], character]));

const FORMS: Readonly<Record<Script, Map<string, string>>> = {
  super: table("0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
  sub: table("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
};
/** Word raises the end of "1st" as it is typed, and it means the same on the line. */
const ORDINAL_ENDING = /^(?:st|nd|rd|th|er|re|e|ème)$/i;
/** A mark that was raised along with what it follows: the last full stop of "10⁹.". */
const TRAILING_MARKS = new RegExp(`[${glyphsOf("glyph")}]*$`);

function shift(text: string, script: Script, before: string): string {
  // "®" and "*" mean the same at any height.
  if (!/[\p{L}\p{Nd}+\-−–]/u.test(text)) return text;
  if (script === "super" && /\d$/.test(before) && ORDINAL_ENDING.test(text)) return text;
  // A raised "o" after a number is a typist's degree sign.
  if (script === "super" && /\d$/.test(before) && /^[oO]$/.test(text)) return "°";
  const forms = [...text].map((character: string) => FORMS[script].get(character));
  if (forms.every(Boolean)) return forms.join("");
  // "HbA1c" and "Tmax" are typed so wherever there are no subscripts, and no number changes by it.
  if (script === "sub" && /\p{L}$/u.test(before)) return text;
  return (script === "super" ? "^" : "_") + (/^[\p{L}\p{N}]+$/u.test(text) ? text : `(${text})`);
}

/** Raised or lowered text in Unicode's characters for it, or else after "^" or "_". `before` is the text that it follows. */
export function inScript(text: string, script: Script, before: string): string {
  return text.replace(/\S+/g, (word: string, at: number): string => {
    const [marks] = TRAILING_MARKS.exec(word) as RegExpExecArray;
    return shift(word.slice(0, word.length - marks.length), script, at === 0 ? before : "") + marks;
  });
}
