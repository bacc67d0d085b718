import { byId, onPress, setUsable } from "./dom.js";
import type { History } from "./history.js";

/** The token's box and a dialog's fields keep the browser's own undo. */
const hasOwnUndo = ({ target }: Event): boolean => target instanceof Element && !!target.closest("#sign-in, dialog");

/** A held Enter presses a button again and again, which would settle one high risk after another unseen. */
const isHeldPress = ({ key, repeat, target }: KeyboardEvent): boolean =>
  repeat &&
  key === "Enter" &&
  target instanceof Element &&
  target.matches("button:not(#next, #previous, #undo, #redo)");

/** Undo and Redo, by button, key and the browser's menu, and the keys that walk the review from anywhere. */
export function connectKeys(history: History, stepReview: (direction: 1 | -1) => void): void {
  function onKey(event: KeyboardEvent): void {
    if (isHeldPress(event)) event.preventDefault();
    if (hasOwnUndo(event)) return;
    // A keyboard with another alphabet keeps its shortcuts where the Latin letters would be.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (isCommand && (letter === "z" || letter === "y")) history[letter === "y" || event.shiftKey ? "redo" : "undo"]();
    else if (event.key === "F8") stepReview(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  function onMenu(event: InputEvent): void {
    if (!event.inputType?.startsWith("history") || hasOwnUndo(event)) return;
    event.preventDefault();
    history[event.inputType === "historyUndo" ? "undo" : "redo"]();
  }

  document.addEventListener("keydown", onKey, true);
  document.addEventListener("beforeinput", onMenu, true);
  onPress(byId("undo"), history.undo);
  onPress(byId("redo"), history.redo);
  history.watch((): void => {
    for (const [id, can] of Object.entries(history.can())) setUsable(byId(id), can);
  });
}
