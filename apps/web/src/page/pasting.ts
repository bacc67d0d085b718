import { inScript, type Script } from "@medpunct/transcripts/streams";

/** How rich text raises or lowers words: by an element, as Word does, or by a style, as Google Docs does. */
const MAY_HAVE_SCRIPTS = /<su[bp]\b|vertical-align/i;
const SCRIPT_STYLE = /vertical-align:\s*(super|sub)\b/i;
const SCRIPT_ELEMENTS: Readonly<Record<string, Script>> = { SUP: "super", SUB: "sub" };
/** What plain text may hold between two words of rich text: space, and a list's marker that opens a line, as in "\n2. ". */
const ONLY_LAYOUT = /^\s*(?:\n[^\S\n]*\S{1,4}\s+)?$/;
/** Characters before a script that say how to write it. */
const LOOK_BACK = 20;

export const plainLines = (text: string): string => text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");

function scriptOf(element: Element | null): Script | undefined {
  if (!element) return undefined;
  const styled = SCRIPT_STYLE.exec(element.getAttribute("style") ?? "")?.[1].toLowerCase() as Script | undefined;
  return SCRIPT_ELEMENTS[element.tagName] ?? styled ?? scriptOf(element.parentElement);
}

/** The plain text, with what its rich form raises or lowers. Nothing else is taken from that, so nothing hidden gets in. */
function withScripts(plain: string, html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  let [text, at] = ["", 0];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode as Text;
    const script = scriptOf(parentElement);
    for (const word of data.match(/\S+/g) ?? []) {
      const found = plain.indexOf(word, at);
      const gap = plain.slice(at, found);
      if (found < 0 || !ONLY_LAYOUT.test(at === 0 ? `\n${gap}` : gap)) continue;
      text += gap;
      text += script ? inScript(word, script, text.slice(-LOOK_BACK)) : word;
      at = found + word.length;
    }
  }
  return text + plain.slice(at);
}

/** What a paste writes: the clipboard's plain text, in which "10⁹" must not become "109". */
export function pastedText(clipboard: DataTransfer | null): string {
  const [plain, html] = [plainLines(clipboard?.getData("text/plain") ?? ""), clipboard?.getData("text/html") ?? ""];
  return plain && MAY_HAVE_SCRIPTS.test(html) ? withScripts(plain, html) : plain;
}
