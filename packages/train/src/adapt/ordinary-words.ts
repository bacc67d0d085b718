import { type Model, partsOf } from "@medpunct/model";
import type { Kind, Lexicon } from "@medpunct/terms";

const EVERYDAY: ReadonlySet<Kind | undefined> = new Set(["plain", "proper"]);

/** Whether a word in lower case is one of everyday prose, which a clinic's abbreviation or name must not take over. */
export type IsOrdinary = (word: string) => boolean;

/**
 * Those that the general model met mostly in lower case, or often and with no steady capitals.
 * Its vocabulary is cut short, so a lexicon adds the rarer words, such as "grace".
 */
export function ordinaryWordsOf({ manifest: { tagger, style } }: Model, lexicon?: Lexicon): IsOrdinary {
  const terms = new Set(style.terms?.map((term: string) => term.toLowerCase()));
  const known = partsOf(tagger).flatMap((part): readonly string[] => ("vocabulary" in part ? part.vocabulary : []));
  const words = new Set([...(style.plainWords ?? []), ...known.filter((word: string) => !terms.has(word))]);
  const isListed = (word: string): boolean => !terms.has(word) && EVERYDAY.has(lexicon?.kindOf(word));
  // A lone letter is spelled out, as in "A and E", unless it is a word itself.
  const isWord = (word: string): boolean => (word.length > 1 ? words.has(word) || isListed(word) : /[ai]/.test(word));
  return (word) => !/\d/.test(word) && word.split(/[-/]/).every(isWord);
}
