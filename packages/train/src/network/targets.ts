import { BREAKS, CASES, type Case, MARKS, ROLE_TAGS, STOPS } from "@medpunct/tagger";
import { opensSentence, type Row } from "../augment/row.js";
import type { Source } from "./recipe.js";

/** The letter cases that would give this written word. `A` is both `CAPITAL` and `UPPER`; `120/80` is any. */
function casesOf(text: string): readonly Case[] {
  const lower = text.toLowerCase();
  const upper = text.toUpperCase();
  if (lower === upper) return CASES;
  if (text === lower) return ["LOWER"];
  const cases: Case[] = [];
  if (text === upper[0] + lower.slice(1)) cases.push("CAPITAL");
  if (text === upper) cases.push("UPPER");
  return cases.length > 0 ? cases : ["MIXED"];
}

/**
 * The tags of one output that count as right for word `i`, as indices. Training maximises their
 * summed probability, so an empty list, for "no label", teaches nothing.
 */
export function rightTags(output: string, rows: readonly Row[], i: number, { prose, looseCase }: Source): number[] {
  const row = rows[i];
  if (output === "marks") return [MARKS.indexOf(row.mark)];
  if (output === "stops") return row.mark === "PERIOD" ? [STOPS.indexOf(row.stop ?? "PERIOD")] : [];
  if (output === "breaks") return prose || row.mark === "NONE" ? [] : [BREAKS.indexOf(row.break)];
  if (output === "role") return prose && row.role ? [] : [ROLE_TAGS.indexOf(row.role ?? "TEXT")];
  if (looseCase) return [];
  const cases = casesOf(row.text);
  const hidden = cases.includes("CAPITAL") && opensSentence(rows, i);
  return [...(hidden ? [0] : []), ...cases.map((name: Case): number => CASES.indexOf(name))];
}
