import { MedpunctError } from "@medpunct/tagger";
import { inFont, withMicroSigns } from "./symbols.js";

/** A control word with its number, a byte in hex, an escaped character, a brace, or a run of text. */
const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)/gs;
/** Groups that hold no text of the document's body. */
const UNSEEN =
  /^(?:colortbl|stylesheet|info|pict|object|header[lrf]?|footer[lrf]?|fldinst|listtable|listoverridetable|revtbl|xe|tc)$/;
const CHARACTERS = new Map(
  Object.entries({
    par: "\n",
    line: "\n",
    sect: "\n",
    page: "\n",
    row: "\n",
    cell: " ",
    tab: " ",
    emdash: "—",
    endash: "–",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    bullet: "•",
    "\n": "\n",
    "\r": "\n",
    "~": " ",
    _: "-",
    "\\": "\\",
    "{": "{",
    "}": "}",
  }),
);
/** Encodings by `\fcharset`, and by `\ansicpg` where they are not Windows' own. */
const ENCODINGS: Readonly<Record<number, string>> = {
  77: "macintosh",
  128: "shift_jis",
  161: "windows-1253",
  204: "windows-1251",
  238: "windows-1250",
  932: "shift_jis",
  10000: "macintosh",
  65001: "utf-8",
};

/** What a group inherits. `uc` characters follow each Unicode one, for readers that lack Unicode. */
interface Group {
  skip?: boolean;
  fonts?: boolean;
  caps?: boolean;
  v?: boolean;
  deleted?: boolean;
  f: number;
  uc: number;
}

/** The text of an RTF document. The parsers on npm need Node's streams, and this must run in a browser too. */
export function rtfText(source: string): string {
  const groups: Group[] = [];
  const fonts = new Map<number, { name: string; encoding?: string }>();
  let group: Group = { f: 0, uc: 1 };
  let [text, encoding, toSkip] = ["", "windows-1252", 0];
  let bytes: number[] = [];

  function write(piece: string, isInFont: boolean = false): void {
    const font = fonts.get(group.f);
    if (group.skip || group.v || group.deleted) return;
    if (group.fonts) fonts.set(group.f, { ...font, name: (font?.name ?? "") + piece.replace(";", "") });
    else
      text += group.caps
        ? piece.replace(/[a-z]+/g, (part: string) => part.toUpperCase())
        : inFont(piece, isInFont ? font?.name : "");
  }

  function writeBytes(): void {
    const font = fonts.get(group.f);
    const raw = String.fromCharCode(...bytes);
    write(
      inFont(raw, font?.name) === raw
        ? new TextDecoder(font?.encoding ?? encoding).decode(Uint8Array.from(bytes), { stream: true })
        : raw,
      true,
    );
    bytes = [];
  }

  function control(word: string, value: number | undefined): void {
    if (UNSEEN.test(word)) group.skip = true;
    else if (word === "fonttbl") group.fonts = true;
    else if (word === "caps" || word === "v" || word === "deleted") group[word] = value !== 0;
    else if (word === "f" || word === "uc") group[word] = value ?? 0;
    else if (word === "plain") group = { ...group, caps: false, v: false, deleted: false, f: 0 };
    else if (word === "fcharset") fonts.set(group.f, { name: "", encoding: ENCODINGS[value ?? 0] });
    else if (word === "ansicpg" && value)
      encoding = ENCODINGS[value] ?? (value >= 1250 && value <= 1258 ? `windows-${value}` : encoding);
    else if (word === "u") {
      const code = (value ?? 0) & 0xffff;
      write(String.fromCharCode(code), code >> 8 === 0xf0);
      toSkip = group.uc;
    } else write(CHARACTERS.get(word) ?? "");
  }

  for (const [, word, number, hex, escaped, brace, run] of source.matchAll(TOKEN)) {
    if (!hex && bytes.length > 0) writeBytes();
    if (hex && toSkip === 0) bytes.push(Number.parseInt(hex, 16));
    else if (brace === "{") group = { ...groups[groups.push(group) - 1] };
    else if (brace) group = groups.pop() ?? group;
    else if (escaped === "*") group.skip = true;
    else if (run) write(run.slice(toSkip), true);
    toSkip = hex ? Math.max(0, toSkip - 1) : 0;
    if (word ?? escaped) control(word ?? escaped, number === undefined ? undefined : Number(number));
  }
  if (groups.length > 0)
    throw new MedpunctError("BAD_INPUT", "The RTF document is cut short. Save it again, as RTF or as plain text.");
  return withMicroSigns(text.replaceAll("\0", ""));
}
