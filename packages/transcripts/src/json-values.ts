import { MedpunctError } from "@medpunct/tagger";
import { LIMITS } from "./transcript.js";

interface Parsed {
  value: unknown;
  /** It ran over several lines. */
  isIndented: boolean;
}

/**
 * Makes a function from chunks of text to the JSON objects and arrays that they complete. Values may
 * follow one another, one a line or, as Vosk prints them, over many lines.
 */
export function createJsonSplitter(): (chunk: string, atEnd: boolean) => Parsed[] {
  let unfinished = "";
  let [depth, line, firstLine] = [0, 1, 1];
  let [inString, escaped] = [false, false];
  const invalid = (at: number): MedpunctError =>
    new MedpunctError(
      "BAD_INPUT",
      `The JSON from line ${at} on is cut short or not valid. Export it again, or use the text format if it is text.`,
      at,
    );

  function parse(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch {
      throw invalid(firstLine); // The parser's own message would quote the text.
    }
  }

  return (chunk: string, atEnd: boolean): Parsed[] => {
    const values: Parsed[] = [];
    let from = 0;
    for (let i = 0; i < chunk.length; i++) {
      const char = chunk[i];
      if (char === "\n") line++;
      if (inString) {
        inString = escaped || char !== '"';
        escaped = !escaped && char === "\\";
      } else if (char === "{" || char === "[") {
        if (depth++ === 0) [from, firstLine] = [i, line];
        if (depth > LIMITS.nesting) {
          throw new MedpunctError(
            "TOO_LARGE",
            `The JSON is nested over ${LIMITS.nesting} deep at line ${line}. Give a recogniser's own output.`,
            line,
          );
        }
      } else if (depth === 0) {
        if (/\S/.test(char)) throw invalid(line);
      } else if (char === '"') inString = true;
      else if ((char === "}" || char === "]") && --depth === 0) {
        values.push({ value: parse(unfinished + chunk.slice(from, i + 1)), isIndented: line > firstLine });
        unfinished = "";
      }
    }
    if (depth > 0 && atEnd) throw invalid(firstLine);
    if (depth > 0) unfinished += chunk.slice(from);
    checkSize(unfinished.length);
    return values;
  };
}

export function checkSize(characters: number): void {
  if (characters <= LIMITS.characters) return;
  throw new MedpunctError(
    "TOO_LARGE",
    `The transcript has over ${LIMITS.characters / 1e6} million characters. Split it, or give plain text.`,
  );
}
