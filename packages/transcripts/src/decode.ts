import { MedpunctError } from "@medpunct/tagger";

/** Turns a file's bytes into text as they arrive. */
export interface Decoder {
  push(bytes: Uint8Array): string;
  flush(): string;
}

/** Bytes that are looked at to choose between UTF-8 and an older encoding. */
const SAMPLE = 4096;
/** Windows-1252 for bytes 0x80 to 0x9f. Some versions of Node decode them as Latin-1's control codes. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function tryDecode(encoding: string, bytes: Uint8Array, whole: boolean): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: !whole });
  } catch {
    return undefined;
  }
}

function utf16Kind(bytes: Uint8Array): string | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0 && c > 0 && d === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b > 0 && c === 0 && d > 0) ? "utf-16be" : undefined;
}

/** Chooses from bytes that start at the first non-ASCII one. Undefined means that more are needed. */
function chooseEncoding(bytes: Uint8Array, atEnd: boolean): string | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const utf8 = tryDecode("utf-8", sample, atEnd && bytes.length <= SAMPLE);
  if (utf8) return "utf-8";
  if (!atEnd && bytes.length < SAMPLE) return undefined;
  // Accented Latin letters can pass for kanji in Shift_JIS, but not for kana.
  const japanese = tryDecode("shift_jis", sample, false) ?? "";
  const kana = japanese.match(/[ぁ-ヶ]/g)?.length ?? 0;
  return kana >= 2 && kana * 10 >= (japanese.match(/[^\0-~]/g)?.length ?? 0) ? "shift_jis" : "windows-1252";
}

/** Reads UTF-8, UTF-16, Windows-1252 and Shift_JIS, drops a byte-order mark, and refuses binary data. */
export function createDecoder(): Decoder {
  let held: Uint8Array = new Uint8Array(0);
  let passed = 0;
  let decoder: TextDecoder | undefined;

  function decodeWith(chosen: TextDecoder, bytes: Uint8Array, atEnd: boolean): string {
    try {
      const text = chosen.decode(bytes, { stream: !atEnd });
      if (chosen.encoding !== "windows-1252") return text;
      return text.replace(/[\x80-\x9f]/g, (char: string): string => WINDOWS_1252[char.charCodeAt(0) - 0x80]);
    } catch {
      const message = `The input stops being valid ${chosen.encoding} after byte ${passed}. Save it again as UTF-8.`;
      throw new MedpunctError("BAD_INPUT", message, passed);
    }
  }

  function decode(bytes: Uint8Array, atEnd: boolean): string {
    held = join(held, bytes);
    let encoding: string | undefined;
    let text = "";
    if (!decoder && passed === 0) {
      if (held.length < 4 && !atEnd) return "";
      encoding = utf16Kind(held);
    }
    if (!decoder && !encoding) {
      // ASCII reads the same in the other encodings, so it need not wait for the choice.
      let plain = 0;
      while (plain < held.length && held[plain] < 0x80) plain++;
      text = new TextDecoder().decode(held.subarray(0, plain));
      held = held.subarray(plain);
      passed += plain;
      if (held.length > 0) encoding = chooseEncoding(held, atEnd);
    }
    if (encoding) decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: passed > 0 });
    if (decoder) {
      text += decodeWith(decoder, held, atEnd);
      passed += held.length;
      held = new Uint8Array(0);
    }
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives binary data away
    if (/[\0-\x08\x0e-\x19]/.test(text) || (passed === text.length && text.startsWith("%PDF-"))) {
      throw new MedpunctError(
        "BAD_INPUT",
        "The input is binary data, not text. Give a transcript or a plain text file.",
      );
    }
    return text;
  }

  return {
    push: (bytes: Uint8Array): string => decode(bytes, false),
    flush: (): string => decode(new Uint8Array(0), true),
  };
}

/** Decodes a whole file. See `createDecoder`. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.flush();
}
