import { MedpunctError } from "@medpunct/tagger";
import { looksLikeCtm, mayBeCtm } from "./ctm.js";
import { CONSOLE_LINE } from "./subtitles/console.js";
import { SBV_TIMING, TIMING } from "./subtitles/times.js";
import { looksLikeTable, mayOpenTable } from "./tables/header.js";

export type Kind = "text" | "json" | "srt" | "vtt" | "ctm" | "whisper-console" | "rtf" | "csv";

export const HEAD: number = 2048;
/** An object's first key, as in `{"text":` and `[{"text":`. `[FINDINGS]`, `{period}` and `[] smoker` are dictation. */
const JSON_START = /^(?:\[\s*)*(?:\{\s*\}\s*,?\s*)*\{\s*"(?:[^"\\\n]|\\.)*"\s*:|^\[{4}/;
/** A cue's number, then a time to the second and an arrow. */
const NUMBERED_CUE = /^\d+[ \t]*[\r\n]+[ \t]*\d+:\d+:\d[\d.,]*\s*-->/;
/** The lines of server-sent events that hold no data: `event: delta`, `retry: 3000`, `: keep-alive` and blank ones. */
const EVENT_LINES = String.raw`(?:(?:(?:event|id|retry): ?\S+|:.*)?\r?\n)*`;
/** Server-sent events with JSON in them. */
const EVENTS_START = new RegExp(String.raw`^${EVENT_LINES}data: ?\{\s*"[^"\n]*"\s*:`);
/** LRC's tags, such as `[by:whisper.cpp]`. */
const LRC_TAGS = String.raw`(?:\[[a-z]{2}:[^\]\n]*\]\s*)*`;
/** Its first line's time, to the hundredth of a second: `[00:01.50]`. */
const LRC_START = new RegExp(String.raw`^${LRC_TAGS}\[\d\d:\d\d\.\d\d\]`);
/** What Python's `print` makes of a result: `{'text': `. */
const PYTHON_START = /^\[?\{'\w+': /;
const MULTIPART = /^--\S+\r?\nContent-(?:Disposition|Type):/i;
/** Beginnings that more input could still make into something other than text. */
const UNDECIDED = /^(?:[[\]{}\s,]*(?:"[^"\n]*"?\s*)?|[[\]\d\s:.,>-]*|\{?\\?r?t?f?|[WEBVT]{0,6}|--\S*\s*[\w-]*)$/;
/** The same for server-sent events, Python and LRC. */
const UNDECIDED_CODE: readonly RegExp[] = [
  new RegExp(
    String.raw`^${EVENT_LINES}(?:[a-z]{0,5}|(?:event|id|retry): ?\S*|:.*|data: ?(?:\{\s*(?:"[^"\n]*"?\s*)?)?)\r?$`,
  ),
  /^\[?\{'\w*'?:?$/,
  new RegExp(String.raw`^${LRC_TAGS}(?:\[(?:[a-z]{1,2}|[a-z]{2}:[^\]\n]*|[\d:.]*))?$`),
];

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/**
 * What kind of input starts like this, from evidence that prose cannot give. Undefined means that it
 * takes more to tell; plain text is nearly always known within three words.
 */
export function detectKind(start: string, atEnd: boolean, name: string = ""): Kind | undefined {
  const head = start.trimStart().slice(0, HEAD);
  const isWhole = atEnd || head.length === HEAD;
  const lines = head.split(/\r\n|\r|\n/);
  if (MULTIPART.test(head))
    throw new MedpunctError(
      "BAD_INPUT",
      "The input is a multipart form. Send the file itself as the body, as with curl --data-binary.",
    );
  if (PYTHON_START.test(head))
    throw new MedpunctError("BAD_INPUT", "The input is a result as Python prints it. Write it with json.dump instead.");
  if (LRC_START.test(head))
    throw new MedpunctError("BAD_INPUT", "The input is LRC, which is not read. Export it as SRT, WebVTT or JSON.");
  if (lines.length > 1 && SBV_TIMING.test(lines[0])) return "srt";
  if (/^WEBVTT\s/.test(head) || (isWhole && head === "WEBVTT")) return "vtt";
  if (head.startsWith("{\\rtf")) return "rtf";
  if (JSON_START.test(head) || EVENTS_START.test(head) || (atEnd && /^[[{]/.test(head) && isJson(head))) return "json";
  if (NUMBERED_CUE.test(head) || (/[.,]\d+\s*-->.*[.,]\d{3}/.test(lines[0]) && TIMING.test(lines[0]))) return "srt";
  if (CONSOLE_LINE.test(lines[0]) || /^whisper_init\w*: |^Detect(?:ing|ed) language\b.*[\r\n]+[\s\S]*-->/.test(head))
    return "whisper-console";
  const complete = atEnd && head.length < HEAD ? lines : lines.slice(0, -1);
  const isNamedAsTable = /\.[ct]sv$/i.test(name);
  if (!isWhole && (isNamedAsTable || (lines.length === 1 && mayOpenTable(head)))) return undefined;
  if (looksLikeTable(complete, isNamedAsTable)) return "csv";
  if (
    !isWhole &&
    (UNDECIDED.test(head) ||
      UNDECIDED_CODE.some((start: RegExp): boolean => start.test(head)) ||
      /^(?:whisper_|Detect(?:ing|ed) language\b)/.test(head) ||
      mayBeCtm(complete, lines[lines.length - 1]))
  )
    return undefined;
  return looksLikeCtm(complete) ? "ctm" : "text";
}
