/** Groups that hold no text of the document's body, or hold it a second time for old readers. */
export const UNSEEN: RegExp =
  /^(?:colortbl|stylesheet|info|pict|header[lrf]?|footer[lrf]?|fldinst|listtable|listoverridetable|revtbl|xe|tc|sp|shprslt|nonesttables|annotation|ftnsepc?|aftnsepc?)$/;

/** Groups that a reader may skip, as their `\*` says, and that hold text or the end of a row. */
export const SEEN: RegExp = /^(?:shpinst|do|ud|footnote|nesttableprops|listtext|pntext)$/;

export const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    line: "\n",
    page: "\n",
    column: "\n",
    tab: " ",
    emspace: " ",
    enspace: " ",
    qmspace: " ",
    emdash: "—",
    endash: "–",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
    bullet: "•",
    "~": " ",
    _: "-",
    "\\": "\\",
    "{": "{",
    "}": "}",
  }),
);

/** Code pages by `\fcharset`. */
export const CODE_PAGES: Readonly<Record<number, number>> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

const ENCODINGS: Readonly<Record<number, string>> = {
  874: "windows-874",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  10000: "macintosh",
  65001: "utf-8",
};

export const encodingOf = (page: number): string =>
  ENCODINGS[page] ?? `windows-${page >= 1250 && page <= 1258 ? page : 1252}`;
