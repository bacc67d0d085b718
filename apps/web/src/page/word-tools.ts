import {
  type Change,
  changesForBreak,
  changesForCase,
  changesForMark,
  type PlacedWord,
  type Range,
  type Revision,
  wordAt,
  wordsIn,
} from "@medpunct/revision";
import type { Break, Case, FineMark } from "@medpunct/tagger";
import { button, byId, keepingFocus, onPress, setText, setUsable } from "./dom.js";
import type { ReportEditor } from "./report-editor.js";
import { takeBackButtons } from "./take-back.js";

type Tool = (revision: Revision, word: PlacedWord, selected: Range) => Change[];

const mark =
  (name: FineMark): Tool =>
  (revision, word) =>
    changesForMark(revision, word, name);
const letterCase =
  (name: Case): Tool =>
  (revision, word, selected) => {
    const words = wordsIn(revision, selected);
    return (words.length > 0 ? words : [word]).flatMap((one: PlacedWord) => changesForCase(revision, one, name));
  };
const lineBreak =
  (name: Break): Tool =>
  (revision, word) =>
    changesForBreak(revision, word, name);

/** A button's text, its name, and what it does. */
const TOOLS: readonly (readonly [string, string, Tool])[] = [
  [".", "Period", mark("PERIOD")],
  [",", "Comma", mark("COMMA")],
  [":", "Colon", mark("COLON")],
  ["?", "Question mark", mark("QUESTION")],
  ["No mark", "No mark", mark("NONE")],
  ["abc", "Lower case (abc)", letterCase("LOWER")],
  ["Abc", "Capital (Abc)", letterCase("CAPITAL")],
  ["ABC", "Upper case (ABC)", letterCase("UPPER")],
  ["↵", "New line", lineBreak("LINE")],
  ["¶", "New paragraph", lineBreak("PARAGRAPH")],
  ["Run on", "Run on, with no break", lineBreak("NONE")],
];

/** The bar is one stop for Tab, and the arrows move along it. */
function moveAlong(bar: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...bar.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

/** Buttons that change the word at the caret. Returns a function to call when the caret or the report has changed. */
export function createWordTools(editor: ReportEditor): () => void {
  const bar = byId("tools");

  function caretWord(): PlacedWord | undefined {
    const { from, to } = editor.selected();
    // A selection's last word is the one that a mark would follow.
    return wordAt(editor.revision(), from < to ? to - 1 : to);
  }

  const buttons = TOOLS.map(([text, name, tool], i: number): HTMLButtonElement => {
    const made = button({ "aria-label": name, title: name, tabindex: i === 0 ? "0" : "-1" }, text);
    onPress(made, (): void => {
      const word = caretWord();
      if (word) editor.change(tool(editor.revision(), word, editor.selected()));
    });
    return made;
  });
  bar.append(...buttons);
  // The caret stays in the report, and a phone's keyboard does not come and go.
  bar.addEventListener("mousedown", (event: Event) => event.preventDefault());
  bar.addEventListener("keydown", (event: KeyboardEvent) => moveAlong(bar, event));

  return (): void => {
    const word = caretWord();
    setText(byId("word"), word?.word.written ?? "");
    for (const made of buttons) setUsable(made, word !== undefined);
    keepingFocus(
      () => byId("rewrites").replaceChildren(...(word ? takeBackButtons(editor, word) : [])),
      () => byId("report"),
    );
  };
}
