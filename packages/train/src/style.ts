import { isDotted, isTitle, type LabelledWord, spokenForm } from "@medpunct/normalize";
import type { Style } from "@medpunct/pipeline";
import { opensSentence } from "./augment/row.js";

const LONGEST_HEADING = 10;

/** How often each word, or heading, was written in each form. */
type Spellings = Map<string, Map<string, number>>;

export interface CaseCounts {
  /** Words inside sentences, where nothing forces a capital. */
  words: Spellings;
  headings: Spellings;
}

function add(spellings: Spellings, key: string, form: string, weight: number): void {
  const forms = spellings.get(key) ?? new Map<string, number>();
  spellings.set(key, forms.set(form, (forms.get(form) ?? 0) + weight));
}

const isShouted = (word?: LabelledWord): boolean => /^[A-Z]{2}[^a-z]*$/.test(word?.text ?? "");
const bare = ({ text }: LabelledWord): string => text.replace(/\.+$/, "");

export function countCases(
  rows: readonly LabelledWord[],
  weight: number = 1,
  counts: CaseCounts = { words: new Map(), headings: new Map() },
): CaseCounts {
  for (let i = 0; i < rows.length; i++) {
    const opens = opensSentence(rows, i);
    const size = opens ? rows.slice(i, i + LONGEST_HEADING).findIndex(({ mark }): boolean => mark !== "NONE") + 1 : 0;
    if (size > 0 && rows[i + size - 1].mark === "COLON") {
      const words = rows.slice(i, i + size);
      add(counts.headings, words.map(({ text }) => spokenForm(text)).join(" "), words.map(bare).join(" "), weight);
      i += size - 1;
      continue;
    }
    const form = bare(rows[i]);
    const inShoutedRun =
      isShouted(rows[i]) && ((!opens && isShouted(rows[i - 1])) || (rows[i].mark === "NONE" && isShouted(rows[i + 1])));
    if (!inShoutedRun && !(opens && !/\p{Lu}/u.test(form.slice(1)))) add(counts.words, spokenForm(form), form, weight);
  }
  return counts;
}

interface Usage {
  key: string;
  /** The commonest form. */
  form: string;
  total: number;
  /** The share of uses in lower case, and in the commonest form. */
  lower: number;
  share: number;
}

function usages(spellings: Spellings): Usage[] {
  return [...spellings].map(([key, forms]): Usage => {
    const [[form, count]] = [...forms].sort((a, b) => b[1] - a[1]);
    const total = [...forms.values()].reduce((sum: number, uses: number): number => sum + uses, 0);
    return { key, form, total, lower: (forms.get(key) ?? 0) / total, share: count / total };
  });
}

const canBeTerm = ({ key, form }: Usage): boolean =>
  key.length > 1 && form.toLowerCase() === key && !isTitle(key) && !isDotted(key);

/**
 * The terms and plain words of a general model. A network picks among lower case, a capital and
 * upper case; terms add the mixed forms, and the words too rare for it to have learnt.
 */
export function generalStyle({ words, headings }: CaseCounts): Style {
  const all = usages(words);
  const isMixed = ({ form }: Usage): boolean => /\p{Lu}/u.test(form.slice(1)) && /\p{Ll}/u.test(form);
  const terms = all.filter(
    (usage) =>
      canBeTerm(usage) &&
      usage.total >= 1 &&
      (isMixed(usage) ? usage.lower < 0.3 : usage.lower < 0.1 && usage.share > 0.8),
  );
  const shouted = new Set(usages(headings).flatMap(({ key }): string[] => key.split(" ")));
  const plain = all.filter(
    ({ key, lower, total }): boolean => lower > 0.8 && (shouted.has(key) || total >= 50) && key.length > 1,
  );
  return { terms: terms.map(({ form }) => form).sort(), plainWords: plain.map(({ key }) => key).sort() };
}

/** The terms and headings that one author keeps to, and that a general style lacks. A lower-case term overrules a general one. */
export function personalForms(
  { words, headings }: CaseCounts,
  general: Style,
): { terms: string[]; headings: string[] } {
  const known = new Map((general.terms ?? []).map((form: string): [string, string] => [form.toLowerCase(), form]));
  const plain = new Set(general.plainWords);
  const terms = usages(words).filter((usage: Usage): boolean => {
    // One "Will" or "Hope" among the patients must not capitalise the everyday word.
    const isHabit = usage.share >= 0.8 && usage.total >= (plain.has(usage.key) || usage.lower > 0.5 ? 3 : 1);
    return (
      isHabit && canBeTerm(usage) && (usage.lower < 0.5 || known.has(usage.key)) && known.get(usage.key) !== usage.form
    );
  });
  const usual = usages(headings).filter(({ total, share }): boolean => total >= 2 && share > 0.6);
  return { terms: terms.map(({ form }) => form).sort(), headings: usual.map(({ form }) => form) };
}
