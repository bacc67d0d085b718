import { alignTags } from "./align.js";
import { MedpunctError } from "./errors.js";
import { agreedMark, MARKS, type Mark } from "./marks.js";
import { likeliest, mixRows } from "./probabilities.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";
import { KNOWN_OUTPUTS } from "./tags.js";

export type VoteRule = "any" | "majority" | "consensus";

/** Merges one output. `rows[i]` is member `i`'s probabilities, or undefined if it lacks the output. */
type Merge = (output: string, rows: readonly (Float32Array | undefined)[]) => Float32Array;

function combine(taggers: readonly Tagger[], merge: Merge): Tagger {
  const wanted = Object.assign({}, ...taggers.map((tagger: Tagger) => tagger.outputs).reverse(), KNOWN_OUTPUTS);
  const members = taggers.map((tagger: Tagger): Tagger => alignTags(tagger, wanted));
  const outputs: Tagger["outputs"] = Object.assign({}, ...members.map((member: Tagger) => member.outputs));
  const context = Math.max(...members.map((member: Tagger): number => member.context));
  const window = Math.min(...members.map((member: Tagger): number => member.window ?? Number.POSITIVE_INFINITY));
  return {
    outputs,
    context,
    window: Number.isFinite(window) ? Math.max(window, 2 * context + 2) : undefined,
    async tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]> {
      const results: Probabilities[][] = [];
      for (const member of members) results.push(await member.tag(sequences));
      return sequences.map((_: unknown, i: number): Probabilities => {
        const merged: Probabilities = {};
        for (const output in outputs) {
          merged[output] = merge(
            output,
            results.map((result: Probabilities[]): Float32Array | undefined => result[i][output]),
          );
        }
        return merged;
      });
    },
    async dispose(): Promise<void> {
      for (const tagger of new Set(taggers)) await tagger.dispose?.();
    },
  };
}

/** The weighted mean over the members that have the output. */
function mean(rows: readonly (Float32Array | undefined)[], weights: readonly number[]): Float32Array {
  return mixRows(
    rows.filter((row) => row !== undefined),
    weights.filter((_: number, i: number): boolean => rows[i] !== undefined),
  );
}

/** Akita and Kawahara's equation 1: `weight × personal + (1 − weight) × general`, output by output. */
export function interpolate(personal: Tagger, general: Tagger, weight: number = 0.6): Tagger {
  if (!(weight >= 0 && weight <= 1)) throw new MedpunctError("BAD_OPTION", "The weight must lie between 0 and 1.");
  return combine([personal, general], (_, rows) => mean(rows, [weight, 1 - weight]));
}

/**
 * Each tagger votes for its likeliest mark, and `agreedMark` settles the vote. The winner gets half
 * of the probability and the members' mean gets the rest, so a close vote still shows as doubt.
 * Other outputs are averaged.
 */
export function vote(taggers: readonly Tagger[], rule: VoteRule = "majority"): Tagger {
  const needed = { any: 1, majority: Math.floor(taggers.length / 2) + 1, consensus: taggers.length }[rule];
  if (taggers.length === 0 || needed === undefined) {
    throw new MedpunctError("BAD_OPTION", "A vote needs at least one tagger and a rule: any, majority or consensus.");
  }
  const equal = taggers.map((): number => 1);
  return combine(taggers, (output, rows) => {
    const average = mean(rows, equal);
    if (output !== "marks") return average;
    const width = MARKS.length;
    const voted = average.map((probability: number): number => probability * 0.499);
    for (let i = 0; i < voted.length / width; i++) {
      const votes = rows.map((row): Mark => MARKS[likeliest(row as Float32Array, i, width)]);
      voted[i * width + MARKS.indexOf(agreedMark(votes, needed))] += 0.501;
    }
    return voted;
  });
}
