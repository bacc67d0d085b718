import { attribute, child, children, isOn, type Styles } from "@medpunct/ooxml";
import type { Look } from "./page.js";
import { inFont, symbolOf, unreadable } from "./symbols.js";

const CHARACTERS: Readonly<Record<string, string>> = { tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
const SCRIPTS: Readonly<Record<string, Look["script"]>> = { superscript: "super", subscript: "sub" };
/** Boxes that a form shows, ticked or not. */
const BOXES: Readonly<Record<string, string>> = { "☒": "[x]", "☑": "[x]", "☐": "[]" };

export function lookOf(run: Element, paragraph: Element, styles: Styles): Look {
  const [setting] = styles.ofRun(run, paragraph, "vertAlign");
  const [line] = styles.ofRun(run, paragraph, "u");
  return {
    underlined: (attribute(line) ?? "none") !== "none",
    caps: styles.isToggled(run, paragraph, "caps"),
    struck: styles.isToggled(run, paragraph, "strike") || isOn(styles.ofRun(run, paragraph, "dstrike")[0]),
    script: SCRIPTS[attribute(setting) ?? ""],
    raised: Number(attribute(child(run, "rPr", "position"))) || undefined,
  };
}

export const fontOf = (run: Element, paragraph: Element, styles: Styles): string | undefined =>
  styles
    .ofRun(run, paragraph, "rFonts")
    .map((fonts: Element) => attribute(fonts, "asciiTheme") ?? attribute(fonts, "ascii"))
    .find(Boolean);

/** What a form's tick box or drop-down list shows. Neither has any text of its own in the file. */
export function formFieldText(start: Element): string {
  const [box, list] = [child(start, "ffData", "checkBox"), child(start, "ffData", "ddList")];
  if (box) return isOn(child(box, "checked") ?? child(box, "default")) ? "[x]" : "[]";
  const chosen = Number(attribute(child(list, "result") ?? child(list, "default")) ?? 0);
  return attribute(children(list, "listEntry")[chosen]) ?? "";
}

/** The text of one of a run's children, or undefined if it is not text. */
export function textOf(element: Element, font: string | undefined): string | undefined {
  const { localName, textContent } = element;
  if (localName === "t") return BOXES[textContent ?? ""] ?? inFont(textContent ?? "", font);
  if (localName !== "sym") return CHARACTERS[localName];
  return (
    symbolOf(attribute(element, "font") ?? "", Number.parseInt(attribute(element, "char") ?? "", 16)) ?? unreadable()
  );
}
