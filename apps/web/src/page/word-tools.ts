import type { Edit, ReportWord } from "@medpunct/pipeline";
import { byId, element } from "./dom.js";
import type { Changes } from "./report-editor.js";

/** A button's text, its name, and its edit. */
const TOOLS: readonly (readonly [string, string, Edit])[] = [
  [".", "Period", { mark: "PERIOD" }],
  [",", "Comma", { mark: "COMMA" }],
  [":", "Colon", { mark: "COLON" }],
  ["?", "Question mark", { mark: "QUESTION" }],
  ["No mark", "No mark", { mark: "NONE" }],
  ["abc", "Lower case (abc)", { case: "LOWER" }],
  ["Abc", "Capital (Abc)", { case: "CAPITAL" }],
  ["ABC", "Upper case (ABC)", { case: "UPPER" }],
  ["↵", "New line", { break: "LINE" }],
  ["¶", "New paragraph", { break: "PARAGRAPH" }],
  ["Run on", "Run on, with no break", { break: "NONE" }],
  ["As said", "As said", { asSaid: true }],
];

/** Buttons that change the word at the caret. Returns a function that says which word that is. */
export function createWordTools(correct: (changes: Changes) => void): (word: ReportWord | undefined) => void {
  let current: ReportWord | undefined;
  const buttons = TOOLS.map(([text, name, edit]): HTMLButtonElement => {
    const button = element("button", { type: "button", "aria-label": name, title: name }, text);
    // The caret stays in the report, and a phone's keyboard does not come and go.
    button.addEventListener("mousedown", (event: Event) => event.preventDefault());
    button.addEventListener("click", () => current && correct([[current.start, edit]]));
    return button;
  });
  byId("tools").append(...buttons);
  return (word): void => {
    current = word;
    byId("word").textContent = word?.written ?? "";
    for (const [i, button] of buttons.entries())
      button.disabled = !word || (TOOLS[i][2].asSaid === true && word.spoken === undefined && !word.removed);
  };
}
