import { NEGATIONS } from "../tables/alternatives.js";
import type { Scene } from "./scene.js";
import { isValue, likeness, type Token } from "./tokens.js";

/** One extent of a slip, `before[from..]`, and how well the repair copies it. */
export interface Alignment {
  from: number;
  score: number;
  /** How alike the first tokens of the slip and the repair are. */
  opening: number;
}

/** The most tokens in a slip that only its repair shows the extent of. */
export const REACH: number = 12;
/** An alignment is trusted from this score on. */
export const SURE: number = 1.7;
const [DROPPED, ADDED, UNKNOWN] = [-0.5, -0.7, -0.1];
/** Slips are short, so each further token must earn its place. */
const LONGER = -0.25;

/** The best score of all of the slip against the opening of the repair, by edit distance. */
function align(slip: readonly Token[], repair: readonly Token[]): number {
  // The repair must pick up where the words before the slip left off, so it seldom opens with extra grammar.
  const opening = (j: number): number => {
    if (j === 0 || NEGATIONS.has(repair[0].text)) return Math.max(0, j - 1) * ADDED;
    return j * ADDED - (repair[0].isGrammatical ? 1.2 : 0);
  };
  let row = Array.from({ length: repair.length + 1 }, (_, j: number): number => opening(j));
  for (const [i, token] of slip.entries()) {
    // A repair that leaves out a value or a drug is more likely the repair of that.
    const dropped = i === 0 ? -3 : isValue(token) || token.group === "drug" ? 3 * DROPPED : DROPPED;
    const next = [row[0] + dropped];
    for (const [j, other] of repair.entries()) {
      const alike = likeness(token, other);
      // Unknown words are paired only to hold others in place.
      next.push(
        Math.max(
          row[j] + (alike < 1 && alike > 0 && slip.length > 1 ? UNKNOWN : alike),
          row[j + 1] + dropped,
          next[j] + ADDED,
        ),
      );
    }
    row = next;
  }
  return Math.max(...row);
}

/** Whether the slip reaches past a nearer word of the repair's kind, which the repair then leaves out. */
function passesOver(slip: readonly Token[], repair: readonly Token[]): boolean {
  // Two words that are said again show where the speaker went back to.
  const isAnchored = slip.length > 1 && slip[0].text === repair[0].text && slip[1].text === repair[1]?.text;
  const isOfKind = (token: Token): boolean =>
    (token.text === repair[0].text && !isAnchored) ||
    (!token.isGrammatical && token.group !== undefined && likeness(token, repair[0]) > 2);
  const isParallel = (end: number): boolean =>
    slip
      .slice(0, end + 1)
      .every(
        (token, i) =>
          repair[i] &&
          (token.text === repair[i].text ||
            ((isOfKind(token) || !isValue(repair[0])) && likeness(token, repair[i]) > 2)),
      );
  const isKept = (token: Token): boolean =>
    isOfKind(slip[0]) &&
    !isValue(token) &&
    token.text !== repair[0].text &&
    repair.some(({ text }) => text === token.text);
  return slip.some((token: Token, i: number): boolean => i > 0 && isOfKind(token) && !isParallel(i) && !isKept(token));
}

/** Every extent of the slip, the likeliest first. */
export function alignments({ before, after }: Scene, reach: number): Alignment[] {
  const all: Alignment[] = [];
  for (let from = Math.max(0, before.length - reach); from < before.length && after.length > 0; from++) {
    const repair = after.slice(0, before.length - from + 3);
    const slip = before.slice(from);
    const score = align(slip, repair) + LONGER * (slip.length - 1) - (passesOver(slip, repair) ? 6 : 0);
    all.push({ from, score, opening: likeness(before[from], after[0]) });
  }
  return all.sort((a, b) => b.score - a.score || b.from - a.from);
}
