import { memoize } from "@medpunct/tagger";
import { createMatcher, type Match, type Matcher, type Search } from "./matcher.js";
import { createOwnTerms, type OwnTerm, type OwnTerms } from "./own-terms.js";
import { createSpeller, type Spelling } from "./slots.js";
import type { TermsModel } from "./stored.js";
import { createVocabulary, type Vocabulary } from "./vocabulary.js";

/** The lexicon with a user's terms. It remembers what it has looked up, so texts should share it. */
export interface Sources {
  vocabulary: Vocabulary;
  own: OwnTerms;
  spell(text: string): Spelling;
  searches: Record<Search, (heard: string) => Match[]>;
  byCompany: Matcher["byCompany"];
}

const NO_TERMS: readonly OwnTerm[] = [];

/** Indexes a model once, and makes a function that gives the same sources for the same list of terms. */
export function createSources({
  tables,
  soundCosts,
}: Omit<TermsModel, "weights">): (terms?: readonly OwnTerm[]) => Sources {
  const vocabulary = createVocabulary(tables);
  const matcher = createMatcher(vocabulary, soundCosts);
  const made = new WeakMap<readonly OwnTerm[], Sources>();

  function make(terms: readonly OwnTerm[]): Sources {
    const own = createOwnTerms(terms, vocabulary, soundCosts);
    const lookUp = (search: Search) =>
      memoize((heard: string): Match[] => [...own.match(heard), ...matcher.bySound(heard, search)]);
    const searches = { close: lookUp("close"), terms: lookUp("terms"), wide: lookUp("wide") };
    return { vocabulary, own, spell: createSpeller(vocabulary, own), searches, byCompany: matcher.byCompany };
  }

  return (given) => {
    const terms = given?.length ? given : NO_TERMS;
    const sources = made.get(terms) ?? make(terms);
    made.set(terms, sources);
    return sources;
  };
}
