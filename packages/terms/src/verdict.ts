import { DICTATING, holdsCommand, makeCommand } from "./commands.js";
import type { Match } from "./matcher.js";
import { areOpposed, stakeOf } from "./meaning.js";
import type { Proposal } from "./proposals.js";
import { isGarbled } from "./slots.js";
import { soundOf } from "./sound.js";

/** A proposal, with the probability that it is what was said. */
export interface Reading extends Proposal {
  probability: number;
}

/** `mended`: the words were changed. `misheard`: they were left, and may be wrong. */
export interface Doubt {
  reason: "mended" | "misheard";
  /** `high`: a drug, a number, a side or a negation is in question. */
  severity: "high" | "low";
}

/** The probability from which a reading is written, written without being listed, and listed though not written. */
const THRESHOLDS = {
  unknown: { mend: 0.3, trust: 0.85, list: 0.15 },
  /** A command, from a speaker who dictates marks. */
  command: { mend: 0.2, trust: 0.5, list: 0.2 },
  /** A non-word with a capital may be a name or a brand. */
  capital: { mend: 0.75, trust: 0.97, list: 0.15 },
  /** A real word whose opposite is merely commoner. */
  opposite: { mend: 1, trust: 1, list: 0.5 },
  /** Several real words. */
  real: { mend: 0.5, trust: 0.97, list: 0.06 },
  /** One real word. It is always listed. */
  word: { mend: 0.7, trust: 1, list: 0.1 },
} as const;
/** Words that stand before a dose and may be a drug are listed from this probability on. */
const DRUG_BEFORE_DOSE = 0.01;
/** Among other mishearings, a real word is likelier to be one too, and it takes this much of the probability to mend it. */
const WHEN_GARBLED = 0.6;
/** A reading is clear when it is this many times as likely as any other. */
const LEAD = 2;
/** A drug is clear when no other has this much of its probability. */
const RIVAL_DRUG = 0.15;
/** The cost for each letter above which a drug is too far from what was heard to be written. */
const FARTHEST_DRUG = 1;
/** A word with the ending of a class of drugs may be a member that the lexicon lacks. */
const DRUG_CLASS =
  /(?:mab|nib|vir|[ai]zole|pril|sartan|statin|olol|dipine|[mc]ycin|illin|oxacin|gliptin|flozin|tide|azepam|triptan|setron|parin|xaban|caine|lisib|ciclib|gepant)$/;
const FARTHEST_IN_CLASS = 2;
const LONGEST_SHORT_NAME = 7;
/** Two real words that share this many first letters are likely forms or spellings of one. */
const STEM = 5;
/** From this probability on, a recogniser's word is mended even to such a form: "chief complained". */
const OTHER_FORM = 0.8;

/** One drug may have two spellings, such as cefalexin and cephalexin. */
const identityOf = ({ text, kind }: Match): string => (kind === "drug" ? soundOf(text.toLowerCase()) : text);

const hasStake = ({ text }: Match): boolean => text.toLowerCase().split(" ").some(stakeOf);

/** The probability that the words hold this match, whichever of them it takes the place of. */
function beliefIn(match: Match, readings: readonly Reading[]): number {
  const identity = identityOf(match);
  const same = readings.filter((other) => other.match.kind === match.kind && identityOf(other.match) === identity);
  return same.reduce((sum: number, { probability }): number => sum + probability, 0);
}

function isClearDrug({ match, span, probability }: Reading, rivals: readonly Reading[]): boolean {
  // A drug's being commoner is no reason to prefer it to one that sounds or looks as much like what was heard.
  const isAsNear = (other: Reading): boolean =>
    other.span === span && other.match.cost < match.cost + (other.match.distance < match.distance ? 4 : 0.5);
  const isRival = (other: Reading): boolean =>
    other.match.kind === "drug" &&
    (other.probability > RIVAL_DRUG * probability || isAsNear(other)) &&
    !match.ids.some((id: number): boolean => other.match.ids.includes(id)) &&
    identityOf(other.match) !== identityOf(match);
  const mayBeAnother = DRUG_CLASS.test(span.letters) && match.distance > FARTHEST_IN_CLASS;
  return !rivals.some(isRival) && !mayBeAnother && match.cost <= FARTHEST_DRUG * span.letters.length;
}

/** Whether real words may well be right: a drug would be out of place, or the reading is only another form or spelling. */
function mayBeRight({ span, match, probability }: Reading): boolean {
  const { slots, letters, beforeDose, afterPrescribing } = span;
  if (match.kind === "drug") return slots.length === 1 || !(match.distance === 0 || beforeDose || afterPrescribing);
  if (slots.length > 1 || (probability >= OTHER_FORM && !slots[0].isTyped)) return false;
  const isForm = match.text.startsWith(letters.slice(0, STEM)) || letters.startsWith(match.text);
  return isForm || (match.cost === 0 && !isGarbled(slots[0]));
}

/** Whether writing a reading could hide an error that matters, however likely it is. */
function isUnsafe(best: Reading, rivals: readonly Reading[]): boolean {
  const { span, match } = best;
  if (makeCommand(match.text, span.after?.spelling.key)) return false;
  // "A febrile illness" and "afebrile" have the same letters.
  const takesArticle =
    span.sort === "real" && /^(?:an?|in) /.test(span.heard) && areOpposed(match.text, span.slots[1].spelling.key);
  if (takesArticle) return true;
  if (span.sort === "real" && !match.isOwn && mayBeRight(best)) return true;
  if (match.distance === 0 && !hasStake(match)) return false;
  const mayBeName = span.slots.some(({ spelling }) => spelling.isCapital && spelling.mayBeName);
  const mayBeFullName =
    span.slots.length > 1 &&
    span.slots.every(({ spelling }) => spelling.isCapital) &&
    !span.beforeDose &&
    !span.afterPrescribing;
  if ((mayBeName || mayBeFullName) && !match.isOwn) return true;
  if (match.kind === "drug") return !isClearDrug(best, rivals);
  const text = match.text.toLowerCase();
  const isOpposite = (other: Reading): boolean =>
    other.probability > RIVAL_DRUG * best.probability && areOpposed(text, other.match.text.toLowerCase());
  return hasStake(match) || areOpposed(span.letters, text) || rivals.some(isOpposite);
}

/** A user's term that the lexicon lacks may be a drug, and so may anything before a dose. */
const mayBeDrug = ({ match, span }: Reading): boolean =>
  match.kind === "drug" || (match.kind === undefined && match.isOwn === true) || span.beforeDose;

function thresholdsFor({
  span: { slots, sort, letters, after },
  match,
}: Reading): (typeof THRESHOLDS)[keyof typeof THRESHOLDS] {
  const [{ dictating, spelling, opensSentence }] = slots;
  if (makeCommand(match.text, after?.spelling.key) && match.cost === 0) return THRESHOLDS.command;
  if (holdsCommand(match.text) && dictating > DICTATING)
    return sort === "unknown" ? THRESHOLDS.command : THRESHOLDS.real;
  if (sort === "real" && areOpposed(letters, match.text)) return THRESHOLDS.opposite;
  if (sort === "real") return slots.length > 1 ? THRESHOLDS.real : THRESHOLDS.word;
  const mayBeProper = spelling.isCapital && (!opensSentence || letters.length <= LONGEST_SHORT_NAME);
  return mayBeProper && match.kind !== "drug" && !match.isOwn ? THRESHOLDS.capital : THRESHOLDS.unknown;
}

export interface Verdict {
  mends: boolean;
  doubt?: Doubt;
}

/** What to do about the likeliest reading of some words, among `readings` of them all. Undefined leaves them be. */
export function judge(best: Reading, readings: readonly Reading[]): Verdict | undefined {
  const { span, match, isCertain } = best;
  const { mend, trust, list } = thresholdsFor(best);
  const belief = beliefIn(match, readings);
  if (belief < (match.kind === "drug" && span.beforeDose ? DRUG_BEFORE_DOSE : list)) return undefined;
  const isClear =
    belief >= mend * (span.sort === "real" && isGarbled(span.slots[0]) && match.kind !== "drug" ? WHEN_GARBLED : 1) &&
    readings.every((other) => other.probability * LEAD <= belief || identityOf(other.match) === identityOf(match));
  if (!isClear || (!isCertain && isUnsafe(best, readings))) {
    const isGrave = mayBeDrug(best) || hasStake(match) || areOpposed(span.letters, match.text.toLowerCase());
    return { mends: false, doubt: { reason: "misheard", severity: isGrave ? "high" : "low" } };
  }
  if (mayBeDrug(best)) return { mends: true, doubt: { reason: "mended", severity: "high" } };
  // A misspelt command with a capital may be a name.
  const mayBeName = isCertain && !match.isOwn && span.slots[0].spelling.mayBeName && span.slots[0].spelling.isCapital;
  const isPlain = (belief >= trust && !mayBeName) || match.distance === 0;
  return { mends: true, doubt: isPlain ? undefined : { reason: "mended", severity: "low" } };
}
