import { CASES, FINE_MARKS, type FineMark, lastMarkIn, MARK_TABLE, MedpunctError } from "@medpunct/tagger";
import type { Label } from "./transformer-tagger.js";

/** fullstop: `0`, or the mark itself. Its dash is written as no mark. */
const FULLSTOP = /^[0.,?:-]$/;
/** rpunct: a mark or `O`, then `U` for a capital or `O` for none, as in `,U`. */
const RPUNCT = /^[O.,?!:;'-][OU]$/;

function toLabel(name: FineMark, letterCase?: string): Label {
  const { mark } = MARK_TABLE[name];
  return { marks: mark, ...(mark === "PERIOD" && { stops: name }), ...(letterCase && { case: letterCase }) };
}

function parseMeaning(meaning: string): Label {
  const [mark, letterCase] = meaning.toUpperCase().split("+");
  if (FINE_MARKS.includes(mark as FineMark) && (!letterCase || (CASES as readonly string[]).includes(letterCase)))
    return toLabel(mark as FineMark, letterCase);
  throw new MedpunctError(
    "BAD_OPTION",
    `"${meaning}" is no meaning for a label. Give one of ${FINE_MARKS.join(", ")}, with any of +${CASES.join(", +")}.`,
  );
}

/**
 * What a token classifier's labels mean. `meanings` gives a mark, or a mark and a case such as
 * `COMMA+CAPITAL`, by label, and `*` for all others. fullstop's and rpunct's labels need none.
 */
export function mapLabels(names: readonly string[], meanings: Readonly<Record<string, string>> = {}): Label[] {
  const stray = Object.keys(meanings).find((name: string): boolean => name !== "*" && !names.includes(name));
  if (stray) throw new MedpunctError("BAD_OPTION", `The model has no label "${stray}". It has ${names.join(" ")}.`);
  const labels = names.map((name: string): Label | undefined => {
    if (Object.hasOwn(meanings, name)) return parseMeaning(meanings[name]);
    if (FULLSTOP.test(name)) return toLabel(lastMarkIn(name));
    if (RPUNCT.test(name)) return toLabel(lastMarkIn(name), name[1] === "U" ? "CAPITAL" : "LOWER");
    return meanings["*"] ? parseMeaning(meanings["*"]) : undefined;
  });
  const unsaid = labels.some((label) => label?.case) ? { case: "LOWER" } : {};
  if (labels.every((label) => label !== undefined))
    return labels.map((label: Label): Label => ({ ...unsaid, ...label }) as Label);
  const unknown = names.filter((_: string, i: number): boolean => !labels[i]);
  throw new MedpunctError(
    "BAD_OPTION",
    `These labels are unknown: ${unknown.join(" ")}. Say what each means, as in --label ${unknown[0]}=COMMA, or --label '*=NONE' for the rest.`,
  );
}
