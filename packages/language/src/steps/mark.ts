import type { Mark } from "@medpunct/tagger";
import { BY_MODEL, BY_RULE, type Decision } from "../decide.js";
import { isDose } from "../lexicon.js";
import { attach, type Scope, scopeAfter } from "./attachment.js";
import { mayNameItem, planChecklist } from "./checklist.js";
import { byRules, isModelsMark, NO_COMMA } from "./mark-rules.js";
import { endsHere, type Opening } from "./opening.js";
import { draftAt, markAt, markProbability, ownDraft, type View } from "./view.js";

/** What the mark step knows of the sentence so far. */
export interface Clause {
  /** Words since its last comma, up to `NO_COMMA`. */
  readonly sinceComma: number;
  readonly hasComma: boolean;
  /** So far it only leads in to a main clause: it is a condition, or a phrase with no verb. */
  readonly leadIn: "condition" | "phrase" | undefined;
  readonly scope: Scope;
  /** It could be a checklist's item. */
  readonly isItem: boolean;
  /** The marks that a checklist gives to the words to come. */
  readonly planned: readonly Mark[];
}

export const FIRST_CLAUSE: Clause = {
  sinceComma: NO_COMMA,
  hasComma: false,
  leadIn: undefined,
  scope: undefined,
  isItem: true,
  planned: [],
};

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

function leadInAt({ own: { is }, before: { opensSentence, clause } }: View): Clause["leadIn"] {
  if (!opensSentence) return clause.leadIn === "phrase" && is.finite ? undefined : clause.leadIn;
  if (is.subordinator) return "condition";
  return is.preposition ? "phrase" : undefined;
}

function clauseAfter(view: View, mark: Mark, isItem: boolean, plan: readonly Mark[]): Clause {
  const { sinceComma, hasComma } = view.before.clause;
  const wordsOn = mark === "NONE" ? Math.min(NO_COMMA, sinceComma + 1) : NO_COMMA;
  return {
    sinceComma: mark === "COMMA" ? 1 : wordsOn,
    hasComma: mark === "COMMA" || (mark === "NONE" && hasComma),
    leadIn: mark === "NONE" ? leadInAt(view) : undefined,
    scope: scopeAfter(view, mark),
    isItem,
    planned: plan.length > 0 ? plan.slice(1) : plan,
  };
}

/** Words that make a term may also meet by chance, as in "a fit. Test results", if the model is this sure of a mark. */
const PARTS_A_TERM = 0.9;

/** The model's mark, which seldom falls inside one of the style's terms: the model may never have seen it. */
function modelsMark(view: View, term: readonly string[] | undefined): Decision {
  const model = markAt(view, 0);
  const isInside = term !== undefined && term.length > 1 && isModelsMark(model);
  return isInside && markProbability(ownDraft(view), model.mark) < PARTS_A_TERM ? BY_MODEL.NONE : model;
}

/** Which mark follows the word? The model's, unless an opening, a checklist, an order or a rule calls for another. */
export function decideMarking(
  view: View,
  opening: Opening | undefined,
  term: readonly string[] | undefined,
): Verdict & { clause: Clause } {
  const { clause, opensSentence } = view.before;
  const model = modelsMark(view, term);
  const isItem = (opensSentence || clause.isItem) && mayNameItem(view.own);
  const mayOpenChecklist = isItem && isModelsMark(model) && !opening && clause.planned.length === 0;
  const plan = mayOpenChecklist ? planChecklist(view) : clause.planned;
  const { decision, isGuess } = overrule(view, model, opening, plan.at(0));
  return { decision, isGuess, clause: clauseAfter(view, decision.mark, isItem, plan) };
}
