import type { Random } from "../random.js";
import { plainRow, type Row } from "./row.js";

const SHORT_WORDS = "a the and in of to is it on at as or an has that with".split(" ");
const ENDINGS = ["", "s", "ed", "ing", "al", "y"];

/** A wrong word: another ending, a short word, or some other word of the same text. */
function mishear(text: string, rows: readonly Row[], random: Random): string {
  for (;;) {
    const kind = random.next();
    let heard = random.pick(rows).text.toLowerCase();
    if (kind < 0.4)
      heard =
        text.length > 3 ? text.replace(/(?:ing|ed|al|s|e|y)$/, "") + random.pick(ENDINGS) : random.pick(SHORT_WORDS);
    else if (kind < 0.6) heard = random.pick(SHORT_WORDS);
    if (heard.toLowerCase() !== text.toLowerCase()) return heard;
  }
}

/**
 * Simulates a recogniser with this word error rate: three substitutions to one deletion and one
 * insertion. A deleted word's mark moves to the word before it.
 */
export function simulateErrors(rows: readonly Row[], rate: number, random: Random): Row[] {
  const heard: Row[] = [];
  for (const row of rows) {
    const draw = random.next() / rate;
    if (!(draw < 1)) heard.push(row);
    else if (draw < 0.6) heard.push({ ...row, text: mishear(row.text, rows, random) });
    else if (draw < 0.8) heard.push(plainRow(random.pick(SHORT_WORDS)), row);
    else if (row.mark !== "NONE" && heard.length > 0) heard.push({ ...row, text: (heard.pop() as Row).text });
  }
  return heard;
}
