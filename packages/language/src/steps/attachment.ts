import type { Mark } from "@medpunct/tagger";
import type { Decision } from "../decide.js";
import { isDose } from "../lexicon.js";
import { draftAt, lexemeAt, lexemeBefore, markAt, markProbability, ownDraft, type View } from "./view.js";

/** What reaches over the words to come, until their sentence ends: an order to stop, or a negation. */
export type Scope = "stop" | "negation" | undefined;

/** The mark that keeps an order or an answer with its own drug or finding. A guess is listed for review. */
export interface Attachment {
  mark: Mark;
  isGuess: boolean;
}

type Rule = (view: View, model: Decision) => Attachment | undefined;

const sure = (mark: Mark): Attachment => ({ mark, isGuess: false });
const guess = (mark: Mark): Attachment => ({ mark, isGuess: true });

/** The most words in the name of a finding. */
const LONGEST_FINDING = 4;

const isNoun = (view: View, ahead: number): boolean => {
  const { is, family, isQuantity, isUnit, spoken } = lexemeAt(view, ahead);
  return spoken !== "" && !(is.binding || is.adverbial || is.order || is.negation || family || isQuantity || isUnit);
};

/** Whether a dose, and no length of time, starts `ahead` words on. */
export const doseAt = (view: View, ahead: number): boolean =>
  isDose(lexemeAt(view, ahead), lexemeAt(view, ahead + 1)) && lexemeAt(view, ahead + 1).isDoseUnit;

/** A drug is known by its name, or by the dose after it. */
export const drugAt = (view: View, ahead: number): boolean =>
  lexemeAt(view, ahead).is.drug || (isNoun(view, ahead) && doseAt(view, ahead + 1));

/** Whether a status such as "on hold" or "was stopped", which speaks of the drug before it, ends `ahead` words on. */
export function statusEndsAt(view: View, ahead: number): boolean {
  const last = lexemeAt(view, ahead);
  if (!last.is.order && last.family === 0) return false;
  const first = ahead === 0 ? lexemeBefore(view) : lexemeAt(view, ahead - 1);
  return view.rules.isStatus(`${first.spoken} ${last.spoken}`);
}

/** "Metformin is on. Hold aspirin" moves the order to another drug. */
const insideStatus: Rule = (view, { mark }) => {
  if (mark === "NONE") return undefined;
  if (statusEndsAt(view, 1)) return lexemeBefore(view).is.takesParticle ? guess(mark) : sure("NONE");
  const isSubject = mark === "PERIOD" && !view.next.is.auxiliary && statusEndsAt(view, 2) && isNoun(view, 0);
  return isSubject ? sure("NONE") : undefined;
};

/** A status takes no object, so a drug after it opens a sentence. So does any noun, if the model saw an end in the status. */
const afterStatus: Rule = (view, { mark }) => {
  if (mark !== "NONE" || !statusEndsAt(view, 0) || view.before.recent.at(-1)?.mark !== "NONE") return undefined;
  if (drugAt(view, 1) || view.next.is.order) return sure("PERIOD");
  const opensClause = isNoun(view, 1) || view.next.is.subject;
  return view.own.is.order && opensClause ? guess("PERIOD") : undefined;
};

/** "Do not. Stop prednisolone" reverses the order. */
const beforeOrder: Rule = (view, { mark }) => {
  if (mark === "NONE" || !view.next.is.order || !view.own.is.auxiliary) return undefined;
  return view.own.is.negation ? guess("NONE") : sure("NONE");
};

/** In "stop naproxen omeprazole 20 mg daily", a drug with a dose is prescribed, unlike the one before it. */
const beforePrescription: Rule = (view, { mark }) => {
  if (!view.before.clause.scope || mark === "PERIOD" || !view.own.is.drug) return undefined;
  return view.next.is.drug && lexemeAt(view, 2).isQuantity ? guess("PERIOD") : undefined;
};

/** "Positive" speaks of the words before it only where it ends them. */
const affirmsAt = (view: View, ahead: number): boolean =>
  lexemeAt(view, ahead).is.affirming && markAt(view, ahead).mark !== "NONE";

/** Whether the next words are a finding and then a word that affirms it, with no verb: "cough present". */
export function affirmedFollows(view: View): boolean {
  for (let ahead = 1; ahead <= LONGEST_FINDING && draftAt(view, ahead)?.mark === "NONE"; ahead++) {
    if (!isNoun(view, ahead) && !(ahead > 1 && lexemeAt(view, ahead).is.ofFinding)) return false;
    if (markAt(view, ahead).mark === "PERIOD") return false;
    if (affirmsAt(view, ahead + 1)) return true;
  }
  return false;
}

/** In "no fever, cough present", the comma hands the negation on to a finding that is there. */
const beforeAffirmed: Rule = (view, { mark }) => {
  const runsOn = mark === "COMMA" || (mark === "NONE" && markProbability(ownDraft(view), "NONE") < 0.5);
  return view.before.clause.scope === "negation" && runsOn && affirmedFollows(view) ? guess("PERIOD") : undefined;
};

/** The last of a negated series is no heading, though it may look like one: "denies intent or plan". */
export const endsNegatedSeries = (view: View, ahead: number, isNegated: boolean): boolean =>
  isNegated && (ahead === 0 ? lexemeBefore(view) : lexemeAt(view, ahead - 1)).is.conjunction;

const afterNegatedSeries: Rule = (view, { mark }) =>
  mark === "COLON" && endsNegatedSeries(view, 0, view.before.clause.scope === "negation") ? sure("PERIOD") : undefined;

/** How many nouns start `ahead` words on, up to the first with a mark. */
function nounsAt(view: View, ahead: number): number {
  let size = 0;
  while (size < LONGEST_FINDING && isNoun(view, ahead + size) && !lexemeAt(view, ahead + size).is.clause)
    if (markAt(view, ahead + size++).mark !== "NONE") break;
  return size;
}

/**
 * Whether the next words end a series that is denied: "chills or sweats". It would undo a period, so it asks more than
 * `endsNegatedSeries`: "heart and lungs" may open the next sentence, and "alcohol or drugs: none" has its own answer.
 */
export function negatedSeriesFollows(view: View): boolean {
  if (view.before.clause.scope !== "negation") return false;
  const first = nounsAt(view, 1);
  if (first === 0 || markAt(view, first).mark !== "NONE" || !lexemeAt(view, first + 1).is.disjunction) return false;
  const last = first + 1 + nounsAt(view, first + 2);
  const [ending, after] = [markAt(view, last).mark, lexemeAt(view, last + 1)];
  const isAnswered = ending === "COLON" && (after.family !== 0 || after.is.negation);
  return (ending === "PERIOD" || ending === "COLON") && !isAnswered;
}

/** "No fever. Chills or sweats." parts findings from their negation. */
const insideNegatedSeries: Rule = (view, { mark }) =>
  mark === "PERIOD" && negatedSeriesFollows(view) ? guess("COMMA") : undefined;

/** A doubtful period that leaves words with no verb or answer, one word short of an answer, cuts a finding's name. */
const insideFinding: Rule = (view, { mark }) => {
  const { opensSentence, clause } = view.before;
  const isFragment = (opensSentence || (clause.isItem && !clause.hasComma)) && isNoun(view, 0);
  const isDoubtful = mark === "PERIOD" && markProbability(ownDraft(view), "PERIOD") < 0.7;
  return isDoubtful && isFragment && isNoun(view, 1) && affirmsAt(view, 2) ? guess("NONE") : undefined;
};

const RULES: readonly Rule[] = [
  insideStatus,
  afterStatus,
  beforeOrder,
  beforePrescription,
  beforeAffirmed,
  insideNegatedSeries,
  afterNegatedSeries,
  insideFinding,
];

/** The mark, in place of the model's, that an order or an answer nearby calls for. */
export function attach(view: View, model: Decision): Attachment | undefined {
  const isPlain = model.mark === "NONE" && !view.before.clause.scope && !view.own.is.order && view.own.family === 0;
  if (isPlain || model.by !== "model" || view.isFinished) return undefined;
  for (const rule of RULES) {
    const attachment = rule(view, model);
    if (attachment) return attachment;
  }
  return undefined;
}

/** The scope after this word, which has this mark. */
export function scopeAfter(view: View, mark: Mark): Scope {
  const [{ is }, { scope }] = [view.own, view.before.clause];
  if (mark === "PERIOD" || mark === "COLON") return undefined;
  if (is.stopping) return statusEndsAt(view, 0) ? undefined : "stop";
  if (is.negation) return "negation";
  return is.order ? undefined : scope;
}
