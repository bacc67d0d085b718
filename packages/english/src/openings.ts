import type { Mark } from "@medpunct/tagger";
import type { Headings } from "./headings.js";
import { createPhraseBook, draftAt, markProbability, spokenAt, type View } from "./view.js";

/** A phrase of a set kind at the start of a sentence. A `label` ends in a colon, and may or may not be a heading. */
export interface Opening {
  kind: "label" | "heading" | "greeting" | "close";
  size: number;
  /** The mark that ends it, unless the input or a person gave one. */
  mark: Mark;
}

const LONGEST_LABEL = 10;
const LONGEST_GREETING = 7;
const CLOSES = createPhraseBook(
  "yours sincerely, yours faithfully, yours truly, very truly yours, sincerely yours, sincerely, kind regards, kindest regards, with kind regards, best regards, warm regards, best wishes, with best wishes"
    .split(", ")
    .map((phrase: string) => [phrase, true] as const),
);

/** The size of the letter's close that starts `ahead` words on, if the model would end it there. */
export function closeAt(view: View, ahead: number): number | undefined {
  const size = CLOSES.find(view, ahead)?.size;
  if (!size || /^(?:for|to|hope|apologi[sz]e)$/.test(spokenAt(view, ahead + size))) return undefined;
  return size > 1 || view.decide(view.i + ahead).mark !== "NONE" ? size : undefined;
}

/** The size of the house style's heading that starts `ahead` words on, if the model allows that it could end there. */
export function ownHeadingAt(view: View, headings: Headings, ahead: number): number | undefined {
  const size = headings.own.find(view, ahead)?.size;
  const last = size ? draftAt(view, ahead + size - 1) : undefined;
  if (!size || !last || !draftAt(view, ahead + size) || (last.mark !== "NONE" && last.mark !== "COLON"))
    return undefined;
  return last.mark === "COLON" ||
    (markProbability(last, "COLON") > (size > 1 ? 0.01 : 0.2) &&
      !/^(?:is|was|are|were|of)$/.test(spokenAt(view, ahead + size)))
    ? size
    : undefined;
}

/** After "next heading" there is one for certain, and it ends where a colon is likeliest. */
function commandedHeading(view: View, headings: Headings): number {
  let [best, merit, name] = [1, 0, ""];
  for (let size = 1; size <= LONGEST_LABEL; size++) {
    const draft = draftAt(view, size - 1);
    if (!draft || (size > 1 && draft.boundary)) break;
    if (draft.mark !== "NONE") return size <= 4 || merit < 0.5 ? size : best;
    name += (size > 1 ? " " : "") + spokenAt(view, size - 1);
    const own = (markProbability(draft, "COLON") + 0.05) * 0.8 ** size + (headings.isKnown(name) ? size : 0);
    if (own > merit) [best, merit] = [size, own];
  }
  return best;
}

function sizeToMark(view: View, most: number): number | undefined {
  for (let size = 1; size <= most && draftAt(view, size - 1); size++)
    if (view.decide(view.i + size - 1).mark !== "NONE") return size;
  return undefined;
}

/** "HPI." is no sentence: a common heading that stands alone takes a colon, if the model finds one plausible. */
function isBareHeading(view: View, headings: Headings, size: number): boolean {
  if (markProbability(draftAt(view, size - 1), "COLON") < 0.15 || !draftAt(view, size)) return false;
  const { mark, by } = view.decide(view.i + size - 1);
  const words = Array.from({ length: size }, (_, ahead: number): string => spokenAt(view, ahead));
  return by === "model" && mark === "PERIOD" && headings.isKnown(words.join(" "));
}

export function findOpening(view: View, headings: Headings): Opening | undefined {
  if (view.drafts[view.i].notes?.command === "heading")
    return { kind: "heading", size: commandedHeading(view, headings), mark: "COLON" };
  const own = ownHeadingAt(view, headings, 0);
  if (own) return { kind: "heading", size: own, mark: "COLON" };
  const close = closeAt(view, 0);
  if (close) return { kind: "close", size: close, mark: "COMMA" };
  const isGreeting = spokenAt(view, 0) === "dear";
  const size = sizeToMark(view, isGreeting ? LONGEST_GREETING : LONGEST_LABEL);
  const isColon = size !== undefined && view.decide(view.i + size - 1).mark === "COLON";
  if (isGreeting && size && size > 1) return { kind: "greeting", size, mark: isColon ? "COLON" : "COMMA" };
  return isColon || (size && isBareHeading(view, headings, size)) ? { kind: "label", size, mark: "COLON" } : undefined;
}
