import { alignments } from "./alignment.js";
import type { Scene, Slip } from "./scene.js";
import { isValue, type Token } from "./tokens.js";

/** The most tokens in a slip whose cue is an ordinary word or a filler. */
const REACH = 3;
/** Kinds of word of which one excludes the others. */
const OPPOSED = /^(?:result|degree|position|course|person|sex|route|time|unit|order|frequency|valve|phase)$/;

export const hasOpposite = (token: Token): boolean => isValue(token) || OPPOSED.test(token.group ?? "");

/** The one word in which a short slip and its repair differ, where both are of a kind. */
function swapOf(scene: Scene): { from: number; own: Token; other: Token } | undefined {
  const [best] = alignments(scene, REACH);
  if (!best || best.score < 2.5 || best.opening < 1.2) return undefined;
  const slip = scene.before.slice(best.from);
  const [own, ...more] = slip.filter((token: Token, i: number): boolean => token.text !== scene.after[i]?.text);
  const other = scene.after[slip.indexOf(own)];
  return own && more.length === 0 && own.group === other?.group && hasOpposite(own)
    ? { from: best.from, own, other }
    : undefined;
}

const areFarApart = ({ amount: a }: Token, { amount: b }: Token): boolean =>
  a !== undefined && b !== undefined && Math.max(a, b) > 3 * Math.min(a, b);

/** "Five no six milligrams": an ordinary word is a cue only between two of a kind. `mayNegate`: that word is "no". */
export function slipAtWeakCue(scene: Scene, mayNegate: boolean): Slip | undefined {
  const swap = swapOf(scene);
  if (!swap) return undefined;
  const { from, own, other } = swap;
  // Nothing is negated by "no the", so that is a cue. "Mild, no severe features" is none.
  if (!mayNegate || scene.before[from].isGrammatical) return { from, isSure: !areFarApart(own, other) };
  // "No S3 no S4" negates both.
  if (
    !isValue(own) ||
    own.group === "code" ||
    scene.before.slice(0, from).some(({ text }, i) => text === "no" && from - i < 3)
  )
    return undefined;
  const mayEndClause =
    own.group === "side" && (from < scene.before.length - 1 || scene.before[from - 2]?.text === "on");
  return { from, isSure: !mayEndClause && !areFarApart(own, other) };
}

/** "Left uh right knee": a filler between two of a kind may mark a slip, and is never sure to. */
export function slipAtFiller(scene: Scene): Slip | undefined {
  const swap = swapOf(scene);
  return swap && { from: swap.from, isSure: false };
}
