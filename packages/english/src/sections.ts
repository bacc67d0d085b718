import type { Draft } from "@medpunct/language";
import { UPPER } from "./casing.js";
import { isClause } from "./headings.js";
import { goesOnList, lexemeOf } from "./lexemes.js";
import type { Memory } from "./memory.js";
import { findOpening } from "./openings.js";
import type { Rules } from "./rules.js";
import { lexemeAt, spokenAt, type View } from "./view.js";

/** Notes in `memory` any set phrase that the sentence opens with, and whether it heads a section or a subsection. */
export function openSentence(view: View, memory: Memory, { house, casing, headings }: Rules): void {
  const opening = findOpening(view, headings);
  [memory.opening, memory.left] = [opening, opening?.size ?? 0];
  if (opening?.kind !== "label" && opening?.kind !== "heading") return;
  const words = view.drafts.slice(view.i, view.i + opening.size);
  const spoken = words.map(({ text }: Draft): string => lexemeOf(text).spoken);
  const name = spoken.join(" ");
  memory.forms = casing.ofHeading(words, false);
  const isUpper = memory.forms[0] === UPPER || words.every(({ text }: Draft): boolean => !/\p{Ll}/u.test(text));
  const isValue = lexemeAt(view, opening.size).isQuantity && !goesOnList(spokenAt(view, opening.size), 0);
  const looksLikeOne = isValue
    ? isUpper && memory.lastBreak !== "NONE"
    : isUpper || (memory.lastBreak !== "NONE" && !isClause(spoken));
  if (memory.recent.at(-1)?.role === "item" || !(opening.kind === "heading" || headings.isKnown(name) || looksLikeOne))
    return;
  memory.section = { isSub: headings.isUnder(name, memory.mainHeading, isUpper && memory.lastBreak === "PARAGRAPH") };
  if (!memory.section.isSub) memory.mainHeading = name;
  if (house.headingCase) memory.forms = casing.ofHeading(words, true);
}
