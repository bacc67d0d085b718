import { MedpunctError } from "@medpunct/tagger";
import { LIMITS } from "./transcript.js";

interface Parsed {
  value: unknown;
  /** It ran over several lines. */
  isIndented: boolean;
}

/** A string, or a number that Python writes and JSON lacks. */
const PYTHON_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|-?Infinity|NaN/g;
/** What server-sent events put before a value, and their lines that hold none. */
const EVENT_DATA = /^\s*(?:data:\s*)?$/;
const EVENT_LINE = /^\s*(?:(?:event|id|retry)?:.*|data:\s*(?:\[DONE\])?)?\s*$/;
const LONGEST_EVENT_LINE = 1024;

function parse(text: string): unknown {
  const mayHavePython = text.includes("NaN") || text.includes("Infinity");
  return JSON.parse(mayHavePython ? text.replace(PYTHON_NUMBER, (_, string) => string ?? "null") : text);
}

/**
 * Makes a function from chunks of text to the JSON objects and arrays that they complete. Values may
 * follow one another, one a line or, as Vosk prints them, over many lines, or be server-sent events.
 */
export function createJsonSplitter(): (chunk: string, atEnd: boolean) => Parsed[] {
  let unfinished = "";
  /** The text on this line since the last value. */
  let between = "";
  let [depth, line, firstLine] = [0, 1, 1];
  let [inString, escaped] = [false, false];
  const invalid = (at: number): MedpunctError =>
    new MedpunctError(
      "BAD_INPUT",
      `The JSON from line ${at} on is cut short or not valid. Export it again, or use the text format if it is text.`,
      at,
    );

  function parseValue(text: string): unknown {
    try {
      return parse(text);
    } catch {
      throw invalid(firstLine); // The parser's own message would quote the text.
    }
  }

  /** Takes a character that stands outside any value. */
  function opensValue(char: string): boolean {
    const opens = char === "{" ? EVENT_DATA.test(between) : char === "[" && !between.trim();
    if (char === "\n" ? !EVENT_LINE.test(between) : between.length > LONGEST_EVENT_LINE)
      throw invalid(char === "\n" ? line - 1 : line);
    between = opens || char === "\n" || (!between && /\s/.test(char)) ? "" : between + char;
    return opens;
  }

  return (chunk: string, atEnd: boolean): Parsed[] => {
    const values: Parsed[] = [];
    let from = 0;
    for (let i = 0; i < chunk.length; i++) {
      const char = chunk[i];
      if (char === "\n") line++;
      if (depth === 0 && !opensValue(char)) continue;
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
      } else if (char === '"') inString = true;
      else if ((char === "}" || char === "]") && --depth === 0) {
        values.push({ value: parseValue(unfinished + chunk.slice(from, i + 1)), isIndented: line > firstLine });
        unfinished = "";
      }
    }
    if (atEnd && !EVENT_LINE.test(between)) throw invalid(line);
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
