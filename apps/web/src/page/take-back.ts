import { type PlacedWord, type Rewrite, rewritesOf, takeBack, wordAt } from "@medpunct/revision";
import { button, byId, element, onSinglePress } from "./dom.js";
import type { ReportEditor } from "./report-editor.js";

/** Milliseconds that the pointer must rest on a word, so that nothing springs up under one that is passing. */
const DWELL = 250;

/** A ↶ for each thing that was rewritten as this word, or removed beside it. */
export function takeBackButtons(editor: ReportEditor, word: PlacedWord): HTMLElement[] {
  return rewritesOf(editor.revision(), word).map((rewrite: Rewrite): HTMLElement => {
    const label = `${rewrite.removed ? "Put back" : "Write as dictated:"} “${rewrite.said}”`;
    const said = element(rewrite.removed ? "s" : "span", {}, rewrite.said);
    const made = button({ class: "take-back", tabindex: "-1", title: label, "aria-label": label }, "↶ ", said);
    onSinglePress(made, () => editor.commit(takeBack(editor.revision(), word, rewrite)));
    return made;
  });
}

/** Offers those buttons above the word under the pointer. Returns a function that puts them away. */
export function offerTakeBackOnHover(editor: ReportEditor): () => void {
  const [pane, popup] = [byId("report-view"), byId("hover")];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hide(): void {
    clearTimeout(timer);
    popup.hidden = true;
  }

  function offer(target: Element): void {
    const word = target.isConnected ? wordAt(editor.revision(), editor.offsetOf(target)) : undefined;
    const buttons = word ? takeBackButtons(editor, word) : [];
    if (!word || buttons.length === 0) return;
    popup.replaceChildren(...buttons);
    popup.hidden = false;
    const [box, frame] = [editor.boxAt(word.from + 1), pane.getBoundingClientRect()];
    const fitsAbove = box.top - popup.offsetHeight >= Math.max(0, frame.top);
    popup.style.top = `${(fitsAbove ? box.top - popup.offsetHeight : box.bottom) - frame.top + pane.scrollTop}px`;
    popup.style.left = `${Math.max(0, Math.min(box.left - frame.left - 12, pane.clientWidth - popup.offsetWidth))}px`;
  }

  pane.addEventListener("pointerover", ({ target, pointerType, buttons }: PointerEvent): void => {
    if (popup.contains(target as Node)) return;
    hide();
    const word = (target as Element).closest(".rewritten, .beside-removed");
    if (word && pointerType === "mouse" && buttons === 0) timer = setTimeout(() => offer(word), DWELL);
  });
  pane.addEventListener("pointerleave", hide);
  popup.addEventListener("mousedown", (event: Event) => event.preventDefault());
  return hide;
}
