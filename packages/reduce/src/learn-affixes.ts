import { type Affixes, isAlphabetic } from "./affixes.js";
import { type Corpus, countWords } from "./counts.js";
import { reducerError } from "./errors.js";
import { checkWholeNumber, type ReducerSettings, resolveSettings } from "./settings.js";

export interface AffixLearningOptions extends Partial<Pick<ReducerSettings, "affixBelow" | "minStem">> {
  /** Affix lengths to learn. Default 4, 3 and 2, as in the paper. */
  lengths?: readonly number[];
  /** Most affixes of each length on each side. Default 30. */
  perLength?: number;
  /** Fewest distinct words that must share an affix. Default 10. */
  minWords?: number;
}

/**
 * Learns the affixes that the most infrequent words share. Longer ones are chosen first and claim
 * their words, so `ion` is learnt only if it covers enough words that `tion` and `sion` leave.
 */
export function learnAffixes(corpus: Corpus, options: AffixLearningOptions = {}): Affixes {
  const { affixBelow, minStem } = resolveSettings(options);
  const { lengths = [4, 3, 2], perLength = 30, minWords = 10 } = options;
  if (!Array.isArray(lengths)) throw reducerError("BAD_OPTION", "lengths must be a list, such as [4, 3, 2].");
  for (const length of lengths) checkWholeNumber("Each of lengths", length, 1);
  for (const [name, value] of Object.entries({ perLength, minWords }))
    if (value !== Number.POSITIVE_INFINITY) checkWholeNumber(name, value, 0);
  const infrequent: string[] = [];
  for (const [word, count] of countWords(corpus)) if (count < affixBelow && isAlphabetic(word)) infrequent.push(word);

  function learn(cut: (word: string, size: number) => string): string[] {
    const learnt: string[] = [];
    let unclaimed = infrequent;
    for (const size of [...lengths].sort((a: number, b: number): number => b - a)) {
      const fits = (word: string): boolean => word.length >= size + minStem;
      const shared = countWords(unclaimed.filter(fits).map((word: string): string => cut(word, size)));
      const best = [...shared]
        .filter(([, words]) => words >= minWords)
        .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
        .slice(0, perLength)
        .map(([affix]) => affix);
      learnt.push(...best);
      unclaimed = unclaimed.filter((word: string): boolean => !fits(word) || !best.includes(cut(word, size)));
    }
    return learnt;
  }
  return {
    prefixes: learn((word: string, size: number): string => word.slice(0, size)),
    suffixes: learn((word: string, size: number): string => word.slice(-size)),
  };
}
