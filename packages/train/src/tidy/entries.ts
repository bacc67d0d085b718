import type { Kind } from "@medpunct/terms";
import { americanOf, areOpposed, NUMBER, skeletonOf, soundOf, spellingDistance } from "@medpunct/terms/fitting";
import type { WordCount } from "./counts.js";
import type { WordLists } from "./word-lists.js";

export interface Entry {
  key: string;
  form: string;
  kind: Kind;
  count: number;
}

export interface Entries {
  entries: Entry[];
  /** British spellings, each with the key of its entry. */
  british: Map<string, string>;
  /** Real words that get no entry. */
  rare: Set<string>;
}

/** What a listed word counts before any text has it. */
const LISTED_COUNT = { drug: 6, term: 12, glossary: 1 } as const;
/** The reports that must have a word for it to be mended to, if a dictionary has it, and otherwise. */
const FEWEST_REPORTS = { known: 2, unknown: 3 } as const;
/** A word this much rarer than one that sounds and looks like it is a typing error. */
const TYPO_RATIO = 12;
const MEDICAL_ENDING = /(?:itis|osis|oma|emia|ectomy|otomy|ostomy|scopy|plasty|pathy|gram|graphy|algia|uria|plasia)s?$/;

/** Finds the words that no list has and that are slips for a far commoner word, or for a drug. */
function findTypos(counts: ReadonlyMap<string, WordCount>, lists: WordLists, isListed: (key: string) => boolean) {
  const groups = new Map<string, string[]>();
  for (const key of new Set([...counts.keys(), ...lists.drugs.keys(), ...lists.terms.keys()])) {
    const skeleton = skeletonOf(soundOf(key)).join("");
    groups
      .set(skeleton, groups.get(skeleton) ?? [])
      .get(skeleton)
      ?.push(key);
  }
  const countOf = (key: string): number => counts.get(key)?.weighted ?? 0;
  const isSlipFor = (key: string, right: string): boolean => {
    const isTerm = lists.drugs.has(right) || lists.terms.has(right);
    if (key === right || !(isTerm || countOf(right) > TYPO_RATIO * countOf(key))) return false;
    const isOtherEnding = !lists.drugs.has(right) && key.slice(0, -2) === right.slice(0, key.length - 2);
    return !isOtherEnding && !areOpposed(key, right) && spellingDistance(key, right) <= (key.length > 8 ? 2 : 1);
  };
  const typos = [...groups.values()].flatMap((group: string[]): string[] =>
    group.filter((key) => key.length > 5 && !isListed(key) && group.some((right) => isSlipFor(key, right))),
  );
  return new Set(typos);
}

/** Chooses the lexicon's words. `everyday` has those of talk that is not about medicine. */
export function chooseEntries(
  counts: ReadonlyMap<string, WordCount>,
  lists: WordLists,
  everyday: ReadonlySet<string>,
): Entries {
  const { american, drugs, terms, glossary, proper } = lists;
  const isEnglish = (key: string): boolean => american.has(key) || lists.british.has(key);
  const isListed = (key: string): boolean => isEnglish(key) || drugs.has(key) || terms.has(key) || glossary.has(key);
  const isAmerican = (key: string): boolean =>
    isListed(key) || (counts.get(key)?.reports ?? 0) >= FEWEST_REPORTS.unknown;
  const isBritish = (key: string): boolean => {
    const other = americanOf(key);
    const isCommoner = (counts.get(other)?.weighted ?? 0) > (counts.get(key)?.weighted ?? 0);
    return other !== key && key.length > 5 && isAmerican(other) && isCommoner && !drugs.has(key);
  };
  const keys = new Set([...counts.keys(), ...drugs.keys(), ...terms.keys(), ...glossary]);
  const british = new Map([...keys, ...lists.british].filter(isBritish).map((key) => [key, americanOf(key)]));
  const typos = findTypos(counts, lists, (key) => isListed(key) || british.has(key) || proper.has(key));

  function kindOf(key: string, { inside = 0, capital = 0, upper = 0, beforeDose = 0 }: Partial<WordCount>): Kind {
    if (drugs.has(key)) return "drug";
    if (terms.has(key)) return "clinical";
    if (key === NUMBER || 2 * upper > inside || (key.length < 4 && !everyday.has(key) && !isEnglish(key)))
      return "proper";
    if (!isEnglish(key) && beforeDose >= 2 && beforeDose * 10 >= inside) return "drug";
    if (2 * (capital + upper) > inside || (proper.has(key) && !isEnglish(key))) return key === "i" ? "plain" : "proper";
    const isClinical = !isEnglish(key) || glossary.has(key) || MEDICAL_ENDING.test(key) || key.length >= 7;
    return isClinical && !everyday.has(key) ? "clinical" : "plain";
  }

  function toEntry(key: string): Entry {
    const seen = counts.get(key);
    const kind = kindOf(key, seen ?? {});
    const isBrand = kind === "drug" && seen !== undefined && 2 * seen.capital > seen.inside;
    const form = drugs.get(key) ?? terms.get(key) ?? (isBrand ? key[0].toUpperCase() + key.slice(1) : key);
    const listed = drugs.has(key) ? "drug" : terms.has(key) ? "term" : glossary.has(key) ? "glossary" : undefined;
    return { key, form, kind, count: (seen?.weighted ?? 0) + (listed ? LISTED_COUNT[listed] : 0) };
  }

  const reportsOf = (key: string): number => counts.get(key)?.reports ?? 0;
  const spellings = new Set(british.values());
  const hasEntry = (key: string): boolean =>
    drugs.has(key) ||
    terms.has(key) ||
    (spellings.has(key) && counts.has(key)) ||
    (glossary.has(key) && key.length >= 7) ||
    reportsOf(key) >= FEWEST_REPORTS[isListed(key) ? "known" : "unknown"];
  const sound = [...keys].filter((key: string): boolean => !typos.has(key) && !british.has(key));
  const entries = sound.filter(hasEntry).map(toEntry);
  const kept = new Set(entries.map(({ key }): string => key));
  for (const [key, other] of british) if (!kept.has(other)) british.delete(key);
  const attested = sound.filter((key: string): boolean => reportsOf(key) >= (key.length > 8 ? 1 : 2));
  const real = [...american, ...lists.british, ...glossary, ...attested];
  return { entries, british, rare: new Set(real.filter((key) => !kept.has(key) && !british.has(key))) };
}
