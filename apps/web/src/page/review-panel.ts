import type { ReportWord } from "@medpunct/pipeline";
import { byRisk, REASONS, type ReviewItem, reviewItems } from "@medpunct/report";
import { byId, element } from "./dom.js";
import type { Changes } from "./report-editor.js";

/** More than this many are reached by Next, and not listed. */
const MOST_LISTED = 50;

/** The walk through what to check, riskiest first. Returns a function that gives it the report's words. */
export function createReviewPanel(
  correct: (changes: Changes) => void,
  reveal: (word: ReportWord) => void,
): (words: readonly ReportWord[]) => void {
  const take = byId<HTMLButtonElement>("take-other");
  let items: ReviewItem[] = [];
  let current = -1;

  function show(): void {
    const item = items[current] as ReviewItem | undefined;
    const high = items.filter(({ word }): boolean => word.severity === "high").length;
    byId("review-count").textContent = item
      ? `${current + 1} of ${items.length}`
      : `${items.length} to check${high > 0 ? `, ${high} high risk` : ""}`;
    byId("review-item").hidden = !item;
    for (const id of ["previous", "next"]) byId<HTMLButtonElement>(id).disabled = items.length === 0;
    if (!item) return;
    const { severity, review = "doubt", alternative } = item.word;
    byId("review-why").replaceChildren(
      severity === "high" ? element("strong", {}, "High risk. ") : "",
      `${REASONS[review]} `,
      element("q", {}, `${item.before} ${item.after}`.trim()),
    );
    take.textContent = `${alternative?.edits.length ? "Use" : "Other reading:"} “${alternative?.text}”`;
    take.disabled = !alternative?.edits.length;
  }

  function go(index: number): void {
    current = (index + items.length) % items.length;
    show();
    reveal(items[current].word);
  }

  function list(): void {
    const rows = (byId<HTMLDetailsElement>("review-all").open ? items.slice(0, MOST_LISTED) : []).map(
      ({ word, before, after }: ReviewItem, i: number): HTMLElement => {
        const button = element(
          "button",
          { type: "button", class: word.severity ?? "" },
          `${word.severity === "high" ? "High risk: " : ""}${before} ‸ ${after}`,
        );
        button.addEventListener("click", () => go(i));
        return element("li", {}, button);
      },
    );
    byId("review-list").replaceChildren(...rows);
  }

  byId("next").addEventListener("click", () => go(current + 1));
  byId("previous").addEventListener("click", () => go(Math.max(current, 0) - 1));
  byId("review-all").addEventListener("toggle", list);
  take.addEventListener("click", (): void => {
    const at = current;
    correct(items[current].word.alternative?.edits ?? []);
    if (items.length > 0) go(Math.min(at, items.length - 1));
    if (take.disabled || items.length === 0) byId(items.length > 0 ? "next" : "report").focus();
  });

  return (words): void => {
    const start = items[current]?.word.start;
    items = reviewItems(words).sort(byRisk);
    current = items.findIndex(({ word }): boolean => word.start === start);
    show();
    list();
  };
}
