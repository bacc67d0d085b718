import type { ReportWord } from "@medpunct/pipeline";
import type { Mark } from "@medpunct/tagger";
import { byId, element, percent } from "./dom.js";

const NAMES: Record<Mark, string> = { NONE: "No mark", COMMA: "Comma", PERIOD: "Period", COLON: "Colon" };
const KEYS: Readonly<Record<string, Mark>> = {
  ".": "PERIOD",
  ",": "COMMA",
  ":": "COLON",
  Delete: "NONE",
  Backspace: "NONE",
};

/** Shows a report whose marks can be changed. One word at a time takes the focus, so Tab passes through in one step. */
export function createReportView(
  onChange: (word: ReportWord, mark: Mark) => void,
): (words: ReportWord[], corrected: ReadonlyMap<number, Mark>) => void {
  const [report, menu] = [byId("report"), byId("menu")];
  let words: ReportWord[] = [];
  let current = 0;
  const spanAt = (i: number): HTMLElement | undefined => report.children[i] as HTMLElement | undefined;

  function select(i: number): void {
    if (!spanAt(i)) return;
    spanAt(current)?.setAttribute("tabindex", "-1");
    current = i;
    menu.hidden = true;
    spanAt(i)?.setAttribute("tabindex", "0");
    spanAt(i)?.focus();
  }

  function choose(mark: Mark): void {
    select(current);
    onChange(words[current], mark);
  }

  function openMenu(): void {
    const { mark: chosen, probabilities } = words[current];
    const items = (Object.keys(NAMES) as Mark[]).map((mark: Mark): HTMLElement => {
      const attributes = { type: "button", role: "menuitemradio", "aria-checked": `${mark === chosen}` };
      const item = element("button", attributes, NAMES[mark], element("span", {}, percent(probabilities?.[mark])));
      item.addEventListener("click", () => choose(mark));
      return item;
    });
    const { offsetLeft, offsetTop, offsetHeight } = spanAt(current) as HTMLElement;
    menu.replaceChildren(...items);
    menu.hidden = false;
    menu.style.left = `${Math.min(offsetLeft, report.offsetWidth - menu.offsetWidth + 16)}px`;
    menu.style.top = `${offsetTop + offsetHeight + 4}px`;
    menu.querySelector<HTMLElement>('[aria-checked="true"]')?.focus();
    menu.scrollIntoView({ block: "nearest" });
  }

  function nextToCheck(): number {
    const later = words.findIndex(({ review }, i): boolean => i > current && review !== undefined);
    return later >= 0 ? later : words.findIndex(({ review }): boolean => review !== undefined);
  }

  document.addEventListener("click", ({ target }): void => {
    const i = [...report.children].indexOf(target as Element);
    menu.hidden = true;
    if (i < 0) return;
    select(i);
    openMenu();
  });
  byId("report-view").addEventListener("keydown", (event: KeyboardEvent): void => {
    const { key } = event;
    const focused = document.activeElement as HTMLElement;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (event.ctrlKey || event.metaKey || event.altKey || words.length === 0) return;
    if (Object.hasOwn(KEYS, key)) choose(KEYS[key]);
    else if (key === "Escape") select(current);
    else if (key.toLowerCase() === "n") select(nextToCheck());
    else if (step && !menu.hidden)
      ((step > 0 ? focused.nextElementSibling : focused.previousElementSibling) as HTMLElement | null)?.focus();
    else if (step) select(current + step);
    else if (menu.hidden && (key === "Enter" || key === " ")) openMenu();
    else return;
    event.preventDefault();
  });

  return (shown: ReportWord[], corrected: ReadonlyMap<number, Mark>): void => {
    const hadFocus = report.contains(document.activeElement);
    const content = document.createDocumentFragment();
    words = shown;
    current = Math.max(0, Math.min(current, words.length - 1));
    words.forEach(({ written, after, start, review, heading }: ReportWord, i: number): void => {
      const state = corrected.has(start) ? "corrected" : (review ?? "");
      const attributes = {
        class: `word ${state} ${heading ? "heading" : ""}`,
        role: "button",
        tabindex: i === current ? "0" : "-1",
      };
      content.append(
        element(
          "span",
          { ...attributes, ...(review && { "aria-description": "check the mark after this word" }) },
          written,
        ),
        after,
      );
    });
    report.replaceChildren(content);
    menu.hidden = true;
    if (hadFocus) select(current);
  };
}
