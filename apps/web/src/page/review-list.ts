import type { Check, Revision } from "@medpunct/revision";
import { button, byId, element, onPress } from "./dom.js";

/** More than this many are reached by Next, and not listed. */
const MOST_LISTED = 50;
/** Characters shown on each side. */
const CONTEXT = 28;

let listed: readonly Check[] = [];

function rowOf(text: string, check: Check, go: (check: Check) => void): HTMLElement {
  const { from, to, severity } = check;
  const before = from > CONTEXT ? text.slice(from - CONTEXT, from).replace(/^\S*/, "…") : text.slice(0, from);
  const after = to + CONTEXT < text.length ? text.slice(to, to + CONTEXT).replace(/\S*$/, "…") : text.slice(to);
  const risk = severity === "high" ? element("strong", {}, "High risk: ") : "";
  const row = button(
    { class: "row" },
    risk,
    before,
    element("span", { class: severity }, text.slice(from, to) || "‸"),
    after,
  );
  onPress(row, () => go(check));
  return element("li", {}, row);
}

/** Lists the checks in their sentences, while the list is open. */
export function showCheckList({ text }: Revision, checks: readonly Check[], go: (check: Check) => void): void {
  const isOpen = checks.length > 0 && byId("review-all").ariaExpanded === "true";
  byId("review-all").hidden = checks.length === 0;
  byId("review-listing").hidden = !isOpen;
  byId("accept-rest").hidden = checks.length < 2 || checks[0].severity === "high";
  if (!isOpen || checks === listed) return;
  listed = checks;
  byId("review-list").replaceChildren(...checks.slice(0, MOST_LISTED).map((check: Check) => rowOf(text, check, go)));
}

/** A report in which nothing was ever flagged has not been checked by anyone, and must not be said to be. */
export const hadDoubts = ({ draft }: Revision): boolean => draft.words.some(({ review }) => review !== undefined);
