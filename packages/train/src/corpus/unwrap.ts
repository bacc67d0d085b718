import { glyphsOf, STOPS } from "@medpunct/tagger";

const CLOSED = new RegExp(`[${glyphsOf("glyph", ["COLON", ...STOPS])}]$`);

/**
 * Joins the lines of a hard-wrapped report, whose line ends would otherwise be read as sentence ends.
 * A line is wrapped if it has no closing mark and the next one goes on in lower case. Where that is
 * the habit of the file, so is any line too full to have taken the next word.
 */
export function unwrap(text: string): string {
  const lines = text.split(/\r\n|\r|\n/).map((line: string): string => line.trim());
  const runsOn = (i: number): boolean =>
    lines[i].length > 30 && !CLOSED.test(lines[i]) && /^\p{Ll}/u.test(lines[i + 1] ?? "");
  const width = lines.reduce((most: number, line: string): number => Math.max(most, line.length), 0);
  const isWrapped = width <= 132 && lines.some((_: string, i: number): boolean => runsOn(i));
  return lines
    .map((line: string, i: number): string => {
      const next = lines[i + 1]?.split(" ")[0] ?? "";
      const isFull =
        isWrapped && next !== "" && line.length + next.length >= width && !/^(?:\d+[.)]|[-•*])$/.test(next);
      return line + (runsOn(i) || isFull ? " " : "\n");
    })
    .join("");
}
