/** A control word with its number, a byte in hex, an escaped character, a brace, or a run of text. */
const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)/gs;

export type Token =
  | { kind: "control"; word: string; value?: number }
  | { kind: "bytes"; bytes: number[] }
  | { kind: "text"; text: string }
  | { kind: "open" | "close" };

/** RTF's tokens. Bytes that follow each other come as one, since a character may take several. */
export function* tokensOf(source: string): Generator<Token> {
  const pattern = new RegExp(TOKEN);
  let bytes: number[] = [];
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, word, number, hex, escaped, brace, text] = match;
    if (hex) {
      bytes.push(Number.parseInt(hex, 16));
      continue;
    }
    if (bytes.length > 0) yield { kind: "bytes", bytes };
    bytes = [];
    if (word === "bin") pattern.lastIndex += Math.max(0, Number(number ?? 0));
    else if (brace) yield { kind: brace === "{" ? "open" : "close" };
    else if (text) yield { kind: "text", text };
    else yield { kind: "control", word: word ?? escaped, value: number === undefined ? undefined : Number(number) };
  }
}
