import { readWords, type Word } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { DICTATED, keyOf, NUMBER, tokenOf } from "@medpunct/terms/fitting";

export interface WordCount {
  /** Times seen, each with its source's weight. */
  weighted: number;
  /** Reports of edited sources that have it, and the last of them. */
  reports: number;
  lastReport: number;
  /** Times seen inside a sentence, and of those with a capital, and in capitals. */
  inside: number;
  capital: number;
  upper: number;
  beforeDose: number;
}

export interface Counts {
  words: Map<string, WordCount>;
  /** By first word, then second. */
  pairs: Map<string, Map<string, number>>;
}

export interface WeightedText {
  text: string;
  weight: number;
  edited: boolean;
}

/** How much a dictated mark counts, against the same words run together. */
const DICTATED_WEIGHT = 0.34;
const SPELLING = /^(?:0|[a-z]+(?:'[a-z]+)?)$/;
const DOSE_UNIT = /^(?:mg|mcg)$/;

/** The words that dictate the mark after a word and the break before the next. */
function commandsAfter(word: Word, next: Word | undefined, habit: number): string[] {
  const breaks = { NONE: "", LINE: "\n", PARAGRAPH: "\n\n" }[next?.breakBefore ?? "NONE"];
  const phrases = [word.trail.at(-1) ?? "", breaks].flatMap((sign: string): string[] => {
    const ways = DICTATED[sign];
    return ways ? [ways[habit % ways.length]] : [];
  });
  return phrases.flatMap((phrase: string): string[] => phrase.split(" "));
}

/** Counts words and pairs across marks, as a recogniser's marks cannot be trusted, and again with the marks dictated. */
export function countWords(texts: readonly WeightedText[], isWhole: (key: string) => boolean): Counts {
  const counts: Counts = { words: new Map(), pairs: new Map() };
  const tokensOf = memoize((text: string): string[] => {
    const key = keyOf(text);
    return isWhole(key)
      ? [key]
      : key
          .split(/[-/]/)
          .map(tokenOf)
          .map((token) => (SPELLING.test(token) ? token : ""));
  });

  function addWord(token: string, weight: number): WordCount {
    const fresh = { weighted: 0, reports: 0, lastReport: -1, inside: 0, capital: 0, upper: 0, beforeDose: 0 };
    const count = counts.words.get(token) ?? fresh;
    if (count === fresh) counts.words.set(token, count);
    count.weighted += weight;
    return count;
  }

  function addPair(first: string, second: string, weight: number): void {
    if (!first || !second) return;
    const seconds = counts.pairs.get(first) ?? new Map<string, number>();
    counts.pairs.set(first, seconds.set(second, (seconds.get(second) ?? 0) + weight));
  }

  for (const [report, { text, weight, edited }] of texts.entries()) {
    const words = readWords(text).filter((word: Word): boolean => word.text !== "");
    for (const [i, word] of words.entries()) {
      const tokens = tokensOf(word.text);
      const next = words[i + 1] ? tokensOf(words[i + 1].text)[0] : "";
      for (const [k, token] of tokens.entries()) {
        if (!token) continue;
        const count = addWord(token, weight);
        addPair(token, tokens[k + 1] ?? next, weight);
        if (!edited) continue;
        if (count.lastReport !== report) [count.reports, count.lastReport] = [count.reports + 1, report];
        if (next === NUMBER && DOSE_UNIT.test(words[i + 2]?.text ?? "")) count.beforeDose++;
        const before = words[i - 1];
        if (k > 0 || !before || before.mark === "PERIOD" || before.mark === "COLON" || word.breakBefore !== "NONE")
          continue;
        if (word.mark === "COLON" || !/\p{Ll}/u.test(before.text)) continue;
        count.inside++;
        if (/^\p{Lu}/u.test(word.text)) count[/^.\p{Ll}/u.test(word.text) ? "capital" : "upper"]++;
      }
      const commands = weight >= 1 ? commandsAfter(word, words[i + 1], report) : [];
      const chain = commands.length > 0 ? [tokens[tokens.length - 1], ...commands, next] : [];
      for (const command of commands) addWord(command, weight * DICTATED_WEIGHT);
      for (let k = 1; k < chain.length; k++) addPair(chain[k - 1], chain[k], weight * DICTATED_WEIGHT);
    }
  }
  return counts;
}
