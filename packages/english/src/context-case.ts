import {
  type CaseRule,
  capitalize,
  caseProbability,
  draftAt,
  lexemeAt,
  type Reading,
  type Surroundings,
  spokenAt,
} from "@medpunct/language";
import { tumourStage } from "@medpunct/spoken";
import type { Case } from "@medpunct/tagger";

const ANALYTE =
  /^(?:labs?|k|na|ca|cl|cr|bun|phos|po4|hco3|co2|bicarb|glucose|sodium|potassium|calcium|phosphate|phosphorus|chloride|creatinine|urea|albumin|electrolytes|serum)$/;
/** After these, a word is likely to name a condition. */
const DIAGNOSED =
  /\b(?:history of|diagnosed with|diagnosis of|known|relapsed|childhood|cell|severe|moderate|mild|critical)$/;
const OF_LEUKAEMIA = /^(?:remission|relapsed?|induction|consolidation|chemo\w*|blasts?)$/;
const GRAMMATICAL =
  /^(?:the|a|an|of|his|her|their|my|our|these|those|this|that|it|he|she|they|we|i|other|well|needed|per|above|before|over|day|night|time|times|in|compared)$/;

/** A title before a name, a unit after a number, and otherwise a disease: multiple sclerosis, mitral regurgitation. */
function titleOrDisease(word: string, { view, afterNumber, isLast, opensSentence }: Surroundings): Reading {
  const [own, next] = [draftAt(view, 0), draftAt(view, 1)];
  const [title, disease] = [`M${word[1]}`, word.toUpperCase()];
  const nameFollows = !isLast && (/^\p{Lu}\p{Ll}/u.test(next?.text ?? "") || caseProbability(next, "CAPITAL") > 0.5);
  const belief = isLast ? 0 : caseProbability(own, "CAPITAL");
  if (word === "ms" && afterNumber && !(nameFollows && belief > 0.5)) return { form: word };
  if (!own?.rows?.case) return { form: isLast ? disease : opensSentence ? title : word };
  if (belief > 0.5 || (nameFollows && caseProbability(own, "UPPER") < 0.5))
    return { form: title, ...(!nameFollows && belief < 0.9 && { other: disease }) };
  return { form: disease, ...(belief > 0.2 && { other: `${title}.` }) };
}

/** Magnesium has a level after it, among other laboratory values. */
function magnesium({ view, before, afterNumber }: Surroundings): Reading | undefined {
  const level = /^[0-4]?\.\d+$/.test(spokenAt(view, 1)) && !lexemeAt(view, 2).isUnit;
  if (!level) return undefined;
  const isAmongLabs = [...before.slice(-3), spokenAt(view, 2)].some((word: string): boolean => ANALYTE.test(word));
  return isAmongLabs ? { form: "Mg", ...(afterNumber && { other: "mg" }) } : { form: "mg", other: "Mg" };
}

/** A kidney's filtration rate has a value. The growth factor receptor has a mutation or a status. */
function filtrationOrReceptor({ view, before }: Surroundings): Reading {
  const near = [before.at(-1), spokenAt(view, 1), spokenAt(view, 2)].join(" ");
  if (
    /\b(?:mutat\w+|mutant|positive|negative|exon|inhibitors?|wild|amplif\w+|alk|kras|anti|\w*expression|tki)\b/.test(
      near,
    )
  )
    return { form: "EGFR" };
  return /\d|\b(?:stable|normal|low|reduced|fallen|creatinine|renal|baseline|\w+ty|\w+teen)\b/.test(near)
    ? { form: "eGFR" }
    : { form: "eGFR", other: "EGFR" };
}

/** "As", "all" and "us" are also aortic stenosis, a leukaemia and ultrasound. */
function wordOrAbbreviation(word: string, { view, before, isLast, opensSentence }: Surroundings): Reading | undefined {
  const belief = caseProbability(draftAt(view, 0), "UPPER");
  const isCued =
    word !== "us" && DIAGNOSED.test(before.slice(-2).join(" ")) && (isLast || !GRAMMATICAL.test(spokenAt(view, 1)));
  const upper = word.toUpperCase();
  if (belief > 0.5 && !opensSentence) return { form: upper, ...(belief < 0.9 && { other: word }) };
  // No sentence ends in "as", or opens with "us".
  if (belief > 0.9 || (isCued && isLast && word === "as") || (opensSentence && word === "us"))
    return { form: upper, other: word };
  const isLeukaemia = word === "all" && [1, 2, 3].some((ahead: number) => OF_LEUKAEMIA.test(spokenAt(view, ahead)));
  return isCued || isLeukaemia || belief > 0.3
    ? { form: opensSentence ? upper[0] + word.slice(1) : word, other: upper }
    : undefined;
}

const RULES = new Map<string, CaseRule>([
  ["ms", (around) => titleOrDisease("ms", around)],
  ["mr", (around) => titleOrDisease("mr", around)],
  ["mg", magnesium],
  ["egfr", filtrationOrReceptor],
  ...["as", "all", "us"].map(
    (word: string) => [word, (around: Surroundings) => wordOrAbbreviation(word, around)] as const,
  ),
]);

/** The rule for a lower-case word whose case decides its meaning, or follows a pattern: pT3, I'll. */
export function caseRuleOf(word: string): CaseRule | undefined {
  if (/^i['’](?:ll|m|d|ve)$/.test(word)) return (): Reading => ({ form: capitalize(word) });
  const stage = /^y?p[tn]|^c?t\w+[nm][\dx]/.test(word) ? tumourStage(word) : undefined;
  return stage ? (): Reading => ({ form: stage }) : RULES.get(word);
}

/** Names such as McAdam and O'Brien, and plurals such as UTIs. */
export function inCase(text: string, tag: Case): string | undefined {
  if (tag === "UPPER") return undefined;
  const name = /^(mc|o['’])(\p{Ll}{3,}.*)$/u.exec(text);
  if (name && name[2] !== "clock") return capitalize(name[1]) + capitalize(name[2]);
  const plural = tag === "MIXED" ? /^([a-z]{2,4})(['’]?s)$/.exec(text) : undefined;
  return plural ? plural[1].toUpperCase() + plural[2] : undefined;
}
