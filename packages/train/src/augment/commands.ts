import type { Random } from "../random.js";
import { opensSentence, plainRow, type Row } from "./row.js";

/** Speaks some of the marks and breaks aloud, as extra words flagged `command`. */
export function speakCommands(rows: readonly Row[], random: Random): Row[] {
  const rate = random.pick([0.15, 0.5, 0.5, 0.7, 0.95]);
  const period = random.chance(0.85) ? "period" : "full stop";
  const saysNextNumber = random.chance(0.25);
  const spoken: Row[] = [];
  const say = (phrase: string): void => {
    for (const text of phrase.split(" ")) spoken.push({ ...plainRow(text), command: true });
  };
  let bracket = "";
  rows.forEach((row: Row, i: number): void => {
    if (saysNextNumber && /^\d{1,2}$/.test(row.text) && row.mark === "PERIOD" && opensSentence(rows, i)) {
      say("next number");
      return;
    }
    // Gold tables have no brackets, so these are spoken around a few words picked at random.
    if (!bracket && random.chance(0.003)) {
      bracket = random.pick(["parenthesis", "parentheses", "paren", "quote", "quotes"]);
      say(`open ${bracket}`);
    }
    spoken.push(row);
    if (bracket && (row.mark !== "NONE" || random.chance(0.3))) {
      say(`close ${bracket}`);
      bracket = "";
    }
    if (row.mark === "NONE") return;
    const saysMark = random.chance(rate);
    if (saysMark && row.mark !== "PERIOD") say(row.mark.toLowerCase());
    else if (saysMark)
      say(row.break === "NONE" && random.chance(0.06) ? random.pick(["semicolon", "question mark"]) : period);
    if (row.break !== "NONE" && random.chance(saysMark ? 0.85 : 0.15))
      say(row.break === "LINE" ? "new line" : "new paragraph");
  });
  return spoken;
}
