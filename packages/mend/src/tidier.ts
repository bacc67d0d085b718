import { type Draft, type Weigher, withRow } from "@medpunct/language";
import { spokenForm } from "@medpunct/normalize";
import { loadLexicon, type MendOptions, type OwnTerm } from "@medpunct/terms";
import { createFigureRules } from "./figures.js";
import { loadHabits } from "./habits.js";
import { findStockPhrase, findTag } from "./non-speech.js";
import { createMeasurementJoiner } from "./numbers.js";
import { createOverruleCheck } from "./overruled.js";
import { createRemover } from "./removing.js";
import { findRepeat } from "./repeats.js";
import { createRespeller } from "./respelling.js";
import { createConfidenceCheck, withMendsSettled } from "./settle.js";
import { SHORTHAND_RULES } from "./shorthand.js";
import { type Capitals, createSignReader } from "./signs.js";
import { createTermMender } from "./terms.js";
import { createSignWeigher, signsOf } from "./weighing.js";

/** The three steps for one text. Each of the first two takes the next words, and returns those that it has finished with. */
export interface Tidier {
  /** Before rewriting: words as heard become words as said. */
  mend(drafts: Draft[], atEnd: boolean): Draft[];
  /** After rewriting: lists what the recogniser doubted, and takes off its marks and capitals. */
  doubt(drafts: Draft[], atEnd: boolean): Draft[];
  /** After tagging: weighs those with the tagger's probabilities. */
  weigh: Weigher;
}

const wordsOf = (terms: readonly OwnTerm[] = []): Set<string> =>
  new Set(terms.flatMap(({ write }): string[] => write.split(" ").map(spokenForm)));

export interface TidierOptions extends MendOptions {
  /** Default `all`. */
  capitals?: Capitals;
}

export async function createTidier({ capitals = "all", ...options }: TidierOptions = {}): Promise<Tidier> {
  const [lexicon, habits] = await Promise.all([loadLexicon(), loadHabits()]);
  const remove = createRemover([findTag, findStockPhrase, findRepeat]);
  const join = createMeasurementJoiner();
  const respell = createRespeller(lexicon, [...createFigureRules(), ...SHORTHAND_RULES]);
  const mendTerms = createTermMender(lexicon, options);
  const checkConfidence = createConfidenceCheck(lexicon, wordsOf(options.terms));
  const isLowerCase = (text: string): boolean =>
    text.length > 5 && lexicon.kindOf(text) === "drug" && lexicon.formOf(text) === text.toLowerCase();
  const readSigns = createSignReader({ capitals, isLowerCase });
  const weighSigns = createSignWeigher(habits);
  const checkOverruled = createOverruleCheck();
  return {
    mend: (drafts, atEnd) => mendTerms(respell(join(remove(drafts, atEnd), atEnd), atEnd), atEnd),
    doubt: (drafts, atEnd) => readSigns(drafts.map(withMendsSettled).map(checkConfidence), atEnd),
    weigh(drafts, probabilities, count) {
      const rows = weighSigns(drafts.map(signsOf), probabilities, count);
      return drafts.map((draft: Draft, row: number): Draft => {
        const weighed = withRow(draft, rows, row);
        return row < count ? checkOverruled(weighed) : weighed;
      });
    },
  };
}
