import { readWords } from "@medpunct/normalize";
import type { StoredTerms } from "@medpunct/terms";
import { createSources, keyOf, storeTerms, type WordTables } from "@medpunct/terms/fitting";
import { readTexts } from "../corpus/documents.js";
import { createRandom, type Random } from "../random.js";
import { choicesOf } from "./choices.js";
import { countWords, type WeightedText } from "./counts.js";
import { chooseEntries } from "./entries.js";
import { type Hearing, readHearings } from "./heard.js";
import type { TidyRecipe } from "./recipe.js";
import { fitSoundCosts } from "./sound-costs.js";
import { buildTables } from "./tables.js";
import { fitWeights } from "./weights.js";
import { readWordLists, type WordLists } from "./word-lists.js";

/** The share of names that the trial lexicon lacks, and how often one of them takes the place of "the patient". */
const HIDDEN_NAMES = 0.02;
const NAMED_PATIENTS = 0.15;
/** The letters by which a passage that was read aloud is found in its report. */
const FINGERPRINT = 40;

async function readSources({ sources }: TidyRecipe): Promise<WeightedText[]> {
  const texts: WeightedText[][] = [];
  for (const { paths, weight, edited } of Object.values(sources))
    texts.push((await readTexts(paths)).map((text: string): WeightedText => ({ text, weight, edited })));
  return texts.flat();
}

function tablesOf(
  texts: readonly WeightedText[],
  lists: WordLists,
  everyday: ReadonlySet<string>,
  pairs: number,
): WordTables {
  const counts = countWords(texts, (key: string): boolean => lists.drugs.has(key) || lists.terms.has(key));
  return buildTables(
    chooseEntries(counts.words, lists, everyday),
    counts,
    new Set([...lists.names, ...lists.proper]),
    pairs,
  );
}

/** Draws reports of the sources that count most, up to so many words. */
function drawTyped(texts: readonly WeightedText[], words: number, random: Random): Set<WeightedText> {
  const pool = texts.filter(({ weight, edited }): boolean => edited && weight >= 1);
  const drawn = new Set<WeightedText>();
  for (let count = 0; count < words && drawn.size < pool.length / 4; ) {
    const one = random.pick(pool);
    if (!drawn.has(one)) count += one.text.split(" ").length;
    drawn.add(one);
  }
  return drawn;
}

function withNames(text: string, names: readonly string[], random: Random): string {
  return text.replace(/\bthe patient\b/gi, (phrase: string): string =>
    names.length > 0 && random.chance(NAMED_PATIENTS)
      ? random.pick(names).replace(/^./, (first) => first.toUpperCase())
      : phrase,
  );
}

/** Makes a test of whether a report is one that was read aloud, in whole or in part. */
function createHeardTest(dictations: readonly Hearing[]): (text: string) => boolean {
  const squeeze = (text: string): string => text.replace(/\s+/g, " ");
  const prints = new Set(
    dictations.map(({ written }): string => squeeze(written).slice(-2 * FINGERPRINT, -FINGERPRINT)),
  );
  return (text) => {
    const squeezed = squeeze(text);
    return [...prints].some((print: string): boolean => squeezed.includes(print));
  };
}

/**
 * Builds the lexicon, and learns how to choose among readings. That is learnt with a trial lexicon which has not seen
 * the examples, or it would trust its pairs of words too much.
 */
export async function fitLexicon(recipe: TidyRecipe, onStep: () => void): Promise<StoredTerms> {
  const random = createRandom(recipe.seed);
  const [texts, lists] = [await readSources(recipe), await readWordLists(recipe.lists)];
  const talk = await readTexts(recipe.everyday);
  const everyday = new Set(talk.flatMap((text: string) => readWords(text).map((word): string => keyOf(word.text))));
  const dictations = await readHearings(recipe.heard.dictations, recipe.heard.recognisers);
  const hearings = [...dictations, ...(await readHearings(recipe.heard.phrases, recipe.heard.recognisers))];
  const soundCosts = fitSoundCosts(hearings);
  onStep();

  const [typed, wasHeard] = [drawTyped(texts, recipe.typedWords, random), createHeardTest(dictations)];
  const hidden = [...lists.names].filter((): boolean => random.chance(HIDDEN_NAMES));
  const names = new Set(lists.names);
  for (const name of hidden) names.delete(name);
  const unseen = texts.filter(
    (one: WeightedText): boolean => !typed.has(one) && !(one.weight >= 1 && wasHeard(one.text)),
  );
  const trial = createSources({ tables: tablesOf(unseen, { ...lists, names }, everyday, recipe.pairs), soundCosts })();
  onStep();

  const right = [...typed].map(({ text }) => ({ heard: withNames(text, hidden, random) }));
  const choices = [...hearings, ...right].flatMap((example) => choicesOf(example, trial));
  const weights = fitWeights(choices, random);
  onStep();
  return storeTerms({ tables: tablesOf(texts, lists, everyday, recipe.pairs), soundCosts, weights });
}
