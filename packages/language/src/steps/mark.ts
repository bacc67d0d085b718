import type { Mark } from "@medpunct/tagger";
import { BY_RULE, type Decision } from "../decide.js";
import { isDose } from "../lexicon.js";
import { isLettered, listNumberOf } from "../lists.js";
import { attach, type Scope, scopeAfter } from "./attachment.js";
import { mayNameItem, planChecklist } from "./checklist.js";
import { closeAt, endsHere, headingAt, type Opening } from "./opening.js";
import { learntItemFollows } from "./role.js";
import { draftAt, isBoundary, lexemeAt, markAt, markProbability, ownDraft, type View } from "./view.js";

/** What the mark step knows of the sentence so far. */
export interface Clause {
  /** Words since its last comma, up to `NO_COMMA`. */
  readonly sinceComma: number;
  readonly hasComma: boolean;
  readonly scope: Scope;
  /** It could be a checklist's item. */
  readonly isItem: boolean;
  /** The marks that a checklist gives to the words to come. */
  readonly planned: readonly Mark[];
}

/** A comma this many words back, or more, is of another clause than a conjunction. */
export const NO_COMMA: number = 5;

export const FIRST_CLAUSE: Clause = {
  sinceComma: NO_COMMA,
  hasComma: false,
  scope: undefined,
  isItem: true,
  planned: [],
};

/** Gives the mark that a word must have in place of the model's, or nothing if it has no view. */
type MarkRule = (view: View, model: Decision) => Mark | undefined;

const isModelsMark = ({ by, mark }: Decision): boolean => by === "model" && mark !== "NONE";
const goesOn = ({ mark }: Decision): boolean => mark === "NONE" || mark === "COMMA";

const afterProclitic: MarkRule = (view, model) => (isModelsMark(model) && view.own.is.proclitic ? "NONE" : undefined);

/** "0 coma 5" is one number. */
const insideNumber: MarkRule = (view, model) => {
  if (!isModelsMark(model)) return undefined;
  const { own, next, before } = view;
  const isBeforeSign = own.isQuantity && next.is.decimal && lexemeAt(view, 2).isQuantity;
  return isBeforeSign || (before.afterNumber && own.is.decimal && next.isQuantity) ? "NONE" : undefined;
};

/** The bracket of "1)" does a period's work. That of "(grade 1)" does not. */
const afterItemLabel: MarkRule = (view, model) => {
  const [draft, { opensSentence, recent }] = [ownDraft(view), view.before];
  if (!isModelsMark(model) || draft.trail !== ")" || !(isLettered(draft) || listNumberOf(draft.text))) return undefined;
  return opensSentence || (!draft.lead && !recent.some(({ written }) => written.includes("("))) ? "NONE" : undefined;
};

/** The lines of a signature end with no mark. */
const inSignature: MarkRule = ({ before }, { by }) =>
  before.outline.signature > 0 && by === "rule" ? "NONE" : undefined;

/** An aside in brackets belongs to the words before it. "(1)" and "(a)" open an item. */
const beforeAside: MarkRule = (view, model) => {
  const next = draftAt(view, 1);
  return isModelsMark(model) && next?.lead.startsWith("(") && next.text.length > 2 ? "NONE" : undefined;
};

/** A doubtful period one word before an end that the input gives is that end, misplaced. */
const earlyEnd: MarkRule = (view, { by, mark }) => {
  if (by !== "model" || mark !== "PERIOD" || markProbability(ownDraft(view), "PERIOD") >= 0.6) return undefined;
  const afterNext = draftAt(view, 2);
  const ends = draftAt(view, 1)?.mark === "PERIOD" || (afterNext && isBoundary(view, afterNext));
  const { family, isQuantity, isFiller } = view.next;
  return ends && family === 0 && !isQuantity && !isFiller ? "NONE" : undefined;
};

const PLAIN_NUMBER = /^\d[\d.,]*$/;

/** "100 5 mg" is too easily read as 1005. */
const betweenNumbers: MarkRule = (view, { mark }) => {
  const [draft, next] = [ownDraft(view), draftAt(view, 1)];
  const areRewritten = mark === "NONE" && draft.spoken && next?.spoken;
  return areRewritten && PLAIN_NUMBER.test(draft.text) && PLAIN_NUMBER.test(next.text) ? "COMMA" : undefined;
};

/** A heading or a close of several words ends the sentence before it, unless the model is sure of no mark. */
const beforeOpening: MarkRule = (view, model) => {
  const mayEnd = goesOn(model) && markProbability(ownDraft(view), "NONE") < 0.95;
  return mayEnd && (headingAt(view, 1) ?? 0) + (closeAt(view, 1) ?? 0) > 1 ? "PERIOD" : undefined;
};

const beforeItem: MarkRule = (view, model) =>
  goesOn(model) && learntItemFollows(view) && markProbability(ownDraft(view), "NONE") < 0.9 ? "PERIOD" : undefined;

const serialComma: MarkRule = (view, model) => {
  const isWanted = view.rules.house.serialComma;
  if (isWanted === undefined || !view.next.is.conjunction || !goesOn(model)) return undefined;
  if (view.before.clause.sinceComma >= NO_COMMA || lexemeAt(view, 2).is.subject) return undefined;
  if (!isWanted) return "NONE";
  return model.mark === "NONE" && markProbability(ownDraft(view), "COMMA") > 0.05 ? "COMMA" : undefined;
};

/** The first that has a view decides. */
const RULES: readonly MarkRule[] = [
  afterProclitic,
  insideNumber,
  afterItemLabel,
  inSignature,
  beforeAside,
  earlyEnd,
  betweenNumbers,
  beforeOpening,
  beforeItem,
  serialComma,
];

/** Whether the input, a person or a promise has left the rules nothing to decide. */
function isSettled(view: View, model: Decision): boolean {
  const [draft, next] = [ownDraft(view), draftAt(view, 1)];
  if (model.by === "input" || draft.corrected || !draft.text) return true;
  return next !== undefined && (isDose(view.own, view.next) || (!next.text && next.mark !== "NONE"));
}

/** A guess is a mark that a person should check. */
interface Verdict {
  readonly decision: Decision;
  readonly isGuess: boolean;
}

function byRules(view: View, model: Decision): Decision {
  for (const rule of RULES) {
    const mark = rule(view, model);
    if (mark) return BY_RULE[mark];
  }
  return model;
}

function overrule(view: View, model: Decision, opening: Opening | undefined, planned: Mark | undefined): Verdict {
  if (isSettled(view, model)) return { decision: model, isGuess: false };
  if (opening) {
    const mark = endsHere(opening) ? opening.mark : "NONE";
    return { decision: mark === model.mark ? model : BY_RULE[mark], isGuess: false };
  }
  if (planned) return { decision: BY_RULE[planned], isGuess: view.own.is.order };
  const attachment = attach(view, model);
  if (attachment) return { decision: BY_RULE[attachment.mark], isGuess: attachment.isGuess };
  return { decision: byRules(view, model), isGuess: false };
}

function clauseAfter(view: View, mark: Mark, isItem: boolean, plan: readonly Mark[]): Clause {
  const { sinceComma, hasComma } = view.before.clause;
  const wordsOn = mark === "NONE" ? Math.min(NO_COMMA, sinceComma + 1) : NO_COMMA;
  return {
    sinceComma: mark === "COMMA" ? 1 : wordsOn,
    hasComma: mark === "COMMA" || (mark === "NONE" && hasComma),
    scope: scopeAfter(view, mark),
    isItem,
    planned: plan.length > 0 ? plan.slice(1) : plan,
  };
}

/** Which mark follows the word? The model's, unless an opening, a checklist, an order or one of `RULES` calls for another. */
export function decideMarking(view: View, opening: Opening | undefined): Verdict & { clause: Clause } {
  const { clause, opensSentence } = view.before;
  const model = markAt(view, 0);
  const isItem = (opensSentence || clause.isItem) && mayNameItem(view.own);
  const mayOpenChecklist = isItem && isModelsMark(model) && !opening && clause.planned.length === 0;
  const plan = mayOpenChecklist ? planChecklist(view) : clause.planned;
  const { decision, isGuess } = overrule(view, model, opening, plan.at(0));
  return { decision, isGuess, clause: clauseAfter(view, decision.mark, isItem, plan) };
}
