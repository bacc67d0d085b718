import { TIMING } from "./read-subtitles.js";

export type Kind = "text" | "json" | "srt" | "vtt" | "ctm";

const HEAD = 2048;
/** `[FINDINGS]` and `{period}` are dictation, so a bracket alone does not make JSON. */
const JSON_START = /^(?:\{\s*["}]|\[\s*(?:["[\]]|\{\s*["}]|(?:-?\d[\d.eE+-]*|true|false|null)\s*(?:,|\]\s*$)))/;
const CTM_ROW = /^\S+[ \t]+\w[ \t]+\d+\.\d+[ \t]+\d+\.\d+[ \t]+\S+(?:[ \t]+[\d.]+.*)?[ \t]*$/;
/** Beginnings that more input could still make into one of the other kinds. */
const UNDECIDED =
  /^(?:[[{\s]*$|\[\s*[\w.+-]*\]?\s*$|\d+[ \t]*[\r\n]+[\d:.,> -]*$|\S*[ \t]*(?:\w[ \t]*)?(?:[ \t][\d.]+){0,2}[ \t]*$|\S+[ \t]+\w(?:[ \t]+[\d.]+){2}.*$|[\d:.,> -]*$)/;

/** What kind of input starts like this. Undefined means that it takes more to tell; plain text is known within three words. */
export function detectKind(start: string, atEnd: boolean): Kind | undefined {
  const head = start.trimStart().slice(0, HEAD);
  const isWhole = atEnd || head.length === HEAD;
  const lines = head.split(/\r\n|\r|\n/);
  if (/^WEBVTT(?:\s|$)/.test(head)) return "vtt";
  if (TIMING.test(lines[0]) || (/^\d+\s*$/.test(lines[0]) && /^\s*[\d:.,]+\s*-->/.test(lines[1] ?? ""))) return "srt";
  const row = lines.findIndex((line: string): boolean => !line.startsWith(";;"));
  if (!isWhole && (row < 0 || UNDECIDED.test(lines.slice(row).join("\n")))) return undefined;
  if (JSON_START.test(head)) return "json";
  return CTM_ROW.test(lines[row] ?? "") ? "ctm" : "text";
}
