import type { ReportWord } from "@medpunct/report";
import type { Draft } from "../draft.js";
import type { Decider } from "../language.js";
import type { DecideOptions } from "../options.js";
import { differenceOf } from "../restyling.js";
import type { Rules } from "../rules.js";
import { decideBreak, standsAlone } from "./break.js";
import { decideCase } from "./case.js";
import { decideFinish, FIRST_FINISH, isFinished } from "./finish.js";
import { formOf, termAhead } from "./forms.js";
import { decideMarking, FIRST_CLAUSE } from "./mark.js";
import { decideOpening, restOf } from "./opening.js";
import { decideQuestion } from "./question.js";
import { decideRisk } from "./risk.js";
import { decideRole, FIRST_OUTLINE } from "./role.js";
import type { State } from "./state.js";
import { decideStop } from "./stop.js";
import type { Sight, View } from "./view.js";
import { type Decided, opensNext, write } from "./write.js";

/** Written words that the steps may look back at. */
const RECALL = 6;

const START: State = {
  finish: FIRST_FINISH,
  opening: undefined,
  opened: undefined,
  clause: FIRST_CLAUSE,
  outline: FIRST_OUTLINE,
  term: undefined,
  opensSentence: true,
  afterNumber: false,
  next: undefined,
  recent: [],
};

/** Every word passes here, and this is faster than spreading. */
function recall(recent: readonly ReportWord[], word: ReportWord): ReportWord[] {
  const from = recent.length < RECALL ? 0 : 1;
  const kept = new Array<ReportWord>(recent.length + 1 - from);
  for (let i = from; i < recent.length; i++) kept[i - from] = recent[i];
  kept[kept.length - 1] = word;
  return kept;
}

/** The row of steps. Each is a pure function of the view and of what the steps before it decided. */
function decideWord(sight: Sight): { word: ReportWord; state: State } {
  const finish = decideFinish(sight);
  const { rules, options, before, drafts, i, limit, own, next } = sight;
  const view: View = {
    rules,
    options,
    before,
    drafts,
    i,
    limit,
    own,
    next,
    isFinished: isFinished(finish),
    isTyped: finish.isTyped,
    leastForPeriod: finish.leastForPeriod,
  };

  const opening = decideOpening(view);
  const question = decideQuestion(view, opening);
  const term = termAhead(view, opening);
  const { decision, isGuess, clause } = decideMarking(view, opening, term);
  const role = decideRole(view, opening, decision.mark);
  const stop = decideStop(view, decision, role, question?.stop);
  const isAlone = standsAlone(view, opening, decision);
  const gap = decideBreak(view, decision, stop, role, isAlone);
  const reading = decideCase(view, decision.mark, formOf(view, opening, term));

  const text = role.numeral ?? reading.form;
  const decided: Decided = {
    opener: question?.opener ?? "",
    text,
    decision,
    stop,
    isAlone,
    heads: opening?.label?.heads,
    role: role.role,
    gap,
  };
  const plain = write(view, decided);
  const risk = decideRisk(view, plain, reading, isGuess);
  const word = risk ? { ...plain, ...risk } : plain;

  const state: State = {
    finish,
    opening: restOf(opening, decision.mark),
    opened: decision.mark === "PERIOD" ? undefined : question?.stop,
    clause,
    outline: role.outline,
    term: term && term.length > 1 ? term.slice(1) : undefined,
    opensSentence: opensNext(view, decided),
    afterNumber: own.isQuantity,
    next,
    recent: recall(before.recent, word),
  };
  return { word, state };
}

export function createDecider(rules: Rules, options: DecideOptions): Decider<State> {
  return {
    start: START,
    differenceFrom: ({ house = {} }) => differenceOf(rules.lexemeOf, rules.house, house),
    decide(before: State, drafts: readonly Draft[], i: number, limit: number) {
      const own = before.next?.written === drafts[i].text ? before.next : rules.lexemeOf(drafts[i].text);
      const next = rules.lexemeOf(i + 1 < limit ? drafts[i + 1].text : "");
      return decideWord({ rules, options, before, drafts, i, limit, own, next });
    },
  };
}
