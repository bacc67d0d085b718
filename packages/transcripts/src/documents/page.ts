import { inScript, type Script } from "./scripts.js";
import { withMicroSigns } from "./symbols.js";

/** The formatting that changes what text says. */
export interface Look {
  caps?: boolean;
  struck?: boolean;
  underlined?: boolean;
  script?: Script;
  /** Half-points above the line, by which some make a superscript by hand. */
  raised?: number;
}

/** How a paragraph stands to those around it. */
export interface Ending {
  /** The number or bullet that is shown before it. */
  label?: string;
  /** It is a drop cap, or its end was deleted or is hidden, so the next paragraph continues it. */
  runsOn?: boolean;
}

/** Sets a document's paragraphs and tables down as plain text that says what the page shows. */
export interface Page {
  write(text: string, look?: Look): void;
  endParagraph(ending?: Ending): void;
  /** Puts the next text on the same line, if the row has any yet. */
  endCell(): void;
  /** Keeps what follows apart from what came before, as the rows of a table are. */
  separate(): void;
  text(): string;
}

/** What a document showed that its text lacks. */
export interface Omissions {
  struck: number;
  objects: number;
}

export type OnNotice = (message: string) => void;

export function reportOmissions({ struck, objects }: Omissions, onNotice?: OnNotice): void {
  const places = (count: number): string => (count === 1 ? "1 place" : `${count} places`);
  if (struck > 0) onNotice?.(`Struck-through text was left out, in ${places(struck)}.`);
  if (objects > 0) onNotice?.(`A chart, a diagram or an embedded file was left out, in ${places(objects)}.`);
}

/** Less than this is a converter's correction of the baseline. */
const LEAST_SHIFT = 3;

/** Stands for a space that was struck out with a word. It is white space that neither format has a use for. */
const STRUCK_SPACE = "\v";
const BETWEEN_WORDS = /(?<=\S)\v+(?=[\p{L}\p{N}])/gu;

function scriptOf(text: string, { script, raised = 0 }: Look, before: string): Script | undefined {
  const isByHand = Math.abs(raised) >= LEAST_SHIFT && /^[-+−]?\d{1,2}\s*$/.test(text) && /\S$/.test(before);
  return script ?? (isByHand ? (raised > 0 ? "super" : "sub") : undefined);
}

/** Typists who cannot find these signs underline the plain ones. */
const UNDERLINED_SIGNS: Readonly<Record<string, string>> = { ">": "≥", "<": "≤", "+": "±" };

interface Piece {
  text: string;
  look: Look;
}

/** A piece's text as it reads. A sign changes only if it is underlined alone and a number follows it. */
function readingOf({ text, look }: Piece, next: Piece | undefined): string {
  const sign = text.trim();
  const isSign = look.underlined && Object.hasOwn(UNDERLINED_SIGNS, sign) && /^\s*[-−.]?\d/.test(next?.text ?? "");
  return isSign ? text.replace(sign, UNDERLINED_SIGNS[sign]) : text;
}

const isAlike = (a: Look, b: Look): boolean =>
  a.script === b.script && a.raised === b.raised && !a.underlined === !b.underlined;

/** In capitals, "µg" would read as "MG". */
const inCapitals = (text: string): string => text.replace(/[^µμß]+/g, (part: string) => part.toUpperCase());

/** Whether a line break alone keeps this item apart: later stages trust one only before a dash or a list's next number. */
function follows(label: string, previous: string | undefined): boolean {
  if (label === "-") return true;
  const number = (text: string = ""): number => Number(/^(\d+)[.)]$/.exec(text)?.[1]);
  return number(label) === (previous === undefined ? 1 : number(previous) + 1);
}

export function createPage(omissions: Omissions): Page {
  const done: string[] = [];
  let rowHasText = false;
  /** The break that is owed before the next text. */
  let gap = "";
  let pieces: Piece[] = [];
  let isStriking = false;
  let previousLabel: string | undefined;

  function write(text: string, look: Look = {}): void {
    if (look.struck) {
      if (!isStriking && text.trim()) omissions.struck++;
      isStriking ||= text.trim() !== "";
      // Striking out the space between two words does not join them.
      if (/^\s|\s$/.test(text)) write(STRUCK_SPACE);
      return;
    }
    if (text.trim()) isStriking = false;
    const shown = look.caps ? inCapitals(text) : text;
    const last = pieces.at(-1);
    if (last && isAlike(last.look, look)) last.text += shown;
    else if (shown) pieces.push({ text: shown, look });
  }

  function takeLine(): string {
    let line = "";
    for (const [i, piece] of pieces.entries()) {
      const text = readingOf(piece, pieces[i + 1]);
      const script = scriptOf(text, piece.look, line.slice(-1));
      line += script ? inScript(text, script, line.slice(-1)) : text;
    }
    pieces = [];
    return line.replace(BETWEEN_WORDS, " ").replaceAll(STRUCK_SPACE, "");
  }

  function separate(): void {
    if (done.length > 0) gap = "\n\n";
    [previousLabel, rowHasText] = [undefined, false];
  }

  return {
    ...{ write, separate },
    endParagraph({ label, runsOn } = {}) {
      if (runsOn) return;
      const wasStruck = isStriking;
      const line = takeLine();
      isStriking = false;
      if (!line.trim()) {
        if (!wasStruck && gap === "\n") gap = "\n\n";
        return;
      }
      const isApart = label ? !follows(label, previousLabel) : previousLabel !== undefined;
      if (isApart && gap === "\n") separate();
      done.push(gap, label ? `${label} ${line}` : line);
      [gap, previousLabel, rowHasText] = ["\n", label, true];
    },
    endCell() {
      if (rowHasText) [gap, previousLabel] = ["\t", undefined];
    },
    text: () => withMicroSigns(done.join("") + (done.length > 0 ? "\n" : "") + takeLine()),
  };
}
