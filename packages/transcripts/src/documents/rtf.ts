import { MedpunctError } from "@medpunct/tagger";
import { createPage, type Look, type Omissions, type OnNotice, type Page, reportOmissions } from "./page.js";
import { CHARACTERS, CODE_PAGES, encodingOf, SEEN, UNSEEN } from "./rtf-tables.js";
import { tokensOf } from "./rtf-tokens.js";
import { inFont, unreadable } from "./symbols.js";

/** A text of its own: the body, its notes, or its text boxes. */
interface Story {
  page: Page;
  /** The number or bullet of the paragraph that is being read. */
  label: string;
  isDropCap?: boolean;
  /** A row has begun and not ended. */
  isInRow?: boolean;
}

/** What a group inherits. */
interface Group {
  story: Story;
  into: "page" | "label" | "fonts" | "nothing";
  look: Look & { hidden?: boolean; deleted?: boolean };
  font?: number;
  /** How many characters follow each Unicode one, for readers that lack Unicode. */
  fallbacks: number;
  /** It holds its text twice, and only the second, in Unicode, is read. */
  isPair?: boolean;
}

const SWITCHES: Readonly<Record<string, keyof Group["look"]>> = {
  caps: "caps",
  strike: "struck",
  striked: "struck",
  ul: "underlined",
  v: "hidden",
  deleted: "deleted",
};

/** The look after a control word, or undefined if that is not about looks. */
function restyled(look: Group["look"], word: string, value: number | undefined): Group["look"] | undefined {
  if (Object.hasOwn(SWITCHES, word)) return { ...look, [SWITCHES[word]]: value !== 0 };
  if (word === "super" || word === "sub") return { ...look, script: value === 0 ? undefined : word };
  if (word === "ulnone") return { ...look, underlined: false };
  if (word === "nosupersub") return { ...look, script: undefined };
  if (word === "up" || word === "dn") return { ...look, raised: (word === "up" ? 1 : -1) * (value ?? 6) || undefined };
  return undefined;
}

function labelOf(shown: string): string | undefined {
  const label = shown.trim();
  if (/^\d+$/.test(label)) return `${label}.`;
  // Word's second bullet is the letter "o".
  return /[\p{L}\p{N}]/u.test(label) && label !== "o" ? label : label ? "-" : undefined;
}

function endParagraph(story: Story): void {
  story.page.endParagraph({ label: labelOf(story.label), runsOn: story.isDropCap });
  [story.label, story.isDropCap] = ["", false];
}

/** Obeys a control word of paragraphs and tables. */
function layOut(story: Story, word: string, value: number | undefined): void {
  if (/^(?:par|sect|[\r\n]|cell|nestcell)$/.test(word)) endParagraph(story);
  if (word === "cell" || word === "nestcell") story.page.endCell();
  else if (word === "dropcapli" || word === "dropcapt") story.isDropCap = value !== 0;
  else if (word === "row" || word === "nestrow" || ((word === "intbl" || word === "trowd") && !story.isInRow)) {
    story.page.separate();
    story.isInRow = word !== "row";
  }
}

/** The text of an RTF document, and then of its text boxes and notes. The parsers on npm need Node's streams, and this must run in a browser too. */
export function rtfText(source: string, onNotice?: OnNotice): string {
  const omissions: Omissions = { struck: 0, objects: 0 };
  const [body, boxes, notes] = [0, 1, 2].map((): Story => ({ page: createPage(omissions), label: "" }));
  const fonts = new Map<number | undefined, { name: string; page?: number }>();
  const groups: Group[] = [];
  let group: Group = { story: body, into: "page", look: {}, fallbacks: 1 };
  let [codePage, defaultFont, toSkip, isOptional] = [1252, 0, 0, false];
  const font = (): { name: string; page?: number } => fonts.get(group.font ?? defaultFont) ?? { name: "" };

  function write(text: string): void {
    const { into, story, look } = group;
    if (into === "fonts") fonts.set(group.font, { ...font(), name: (font().name + text.replace(";", "")).trimStart() });
    else if (look.hidden || look.deleted) return;
    else if (into === "label") story.label += text;
    else if (into === "page") story.page.write(text, look);
  }

  function writeBytes(bytes: number[]): void {
    const raw = bytes.map((byte: number) => String.fromCharCode(byte)).join("");
    const symbols = inFont(raw, font().name);
    // Only in stream mode does Node 20 read Windows-1252's quotes and dashes.
    const decoder = new TextDecoder(encodingOf(font().page ?? codePage));
    write(symbols === raw ? decoder.decode(Uint8Array.from(bytes), { stream: true }) : symbols);
  }

  function enter(word: string): void {
    if (word === "fonttbl") group.into = "fonts";
    else if (word === "listtext" || word === "pntext") group.into = "label";
    else if (word === "upr") group.isPair = true;
    else if (word === "object") omissions.objects++;
    else if (word === "mmath") unreadable();
    else if (word === "footnote" || word === "shptxt" || word === "dptxbxtext") {
      group = { ...group, story: word === "footnote" ? notes : boxes, look: {} };
      endParagraph(group.story);
      group.story.page.separate();
    }
  }

  function obey(word: string, value: number | undefined): void {
    const look = restyled(group.look, word, value);
    if (look) group.look = look;
    else if (CHARACTERS.has(word)) write(CHARACTERS.get(word) as string);
    else if (word === "plain") group = { ...group, look: {}, font: undefined };
    else if (word === "f") group.font = value;
    else if (word === "deff") defaultFont = value ?? 0;
    else if (word === "uc") group.fallbacks = value ?? 1;
    else if (word === "fcharset") fonts.set(group.font, { name: "", page: value ? CODE_PAGES[value] : undefined });
    else if (word === "ansicpg" || word === "mac") codePage = value ?? 10000;
    else if (word === "u") {
      const character = String.fromCharCode((value ?? 0) & 0xffff);
      write(character > "\xff" ? inFont(character, font().name) : character);
      toSkip = group.fallbacks;
    } else {
      enter(word);
      if (group.into === "page" && !(word === "par" && (group.look.hidden || group.look.deleted)))
        layOut(group.story, word, value);
    }
  }

  function control(word: string, value: number | undefined): void {
    if (word === "ud" && groups.at(-1)?.isPair) group.into = (groups.at(-1) as Group).into;
    else if (UNSEEN.test(word) || (isOptional && !SEEN.test(word))) group.into = "nothing";
    else if (group.into !== "nothing") obey(word, value);
    isOptional = word === "*";
  }

  for (const token of tokensOf(source)) {
    const skipped = toSkip;
    toSkip = 0;
    if (token.kind === "control") control(token.word, token.value);
    else if (token.kind === "text") write(inFont(token.text.slice(skipped), group.into === "fonts" ? "" : font().name));
    else if (token.kind === "bytes") writeBytes(token.bytes.slice(skipped));
    else if (token.kind === "close") group = groups.pop() ?? group;
    else {
      groups.push(group);
      group = { ...group, isPair: false, into: group.isPair ? "nothing" : group.into };
    }
  }
  if (groups.length > 0)
    throw new MedpunctError("BAD_INPUT", "The RTF document is cut short. Save it again, as RTF or as plain text.");
  reportOmissions(omissions, onNotice);
  const texts = [body, boxes, notes].map((story: Story): string => {
    endParagraph(story);
    return story.page.text();
  });
  return texts.filter(Boolean).join("\n").replaceAll("\0", "");
}
