import type { ReportWord } from "@medpunct/report";
import type { Draft } from "../draft.js";
import type { Decider } from "../language.js";
import type { DecideOptions } from "../options.js";
import type { Rules } from "../rules.js";
import { decideBreak, standsAlone } from "./break.js";
import { decideCase } from "./case.js";
import { decideFinish, FIRST_FINISH, isFinished } from "./finish.js";
import { formsAhead, formsLeft } from "./forms.js";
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
  forms: [],
  opensSentence: true,
  afterNumber: false,
  recent: [],
};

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
  };

  const opening = decideOpening(view);
  const question = decideQuestion(view, opening);
  const { decision, isGuess, clause } = decideMarking(view, opening);
  const role = decideRole(view, opening, decision.mark);
  const stop = decideStop(view, decision, role, question?.stop);
  const isAlone = standsAlone(view, opening, decision);
  const gap = decideBreak(view, decision, stop, role, isAlone);
  const forms = formsAhead(view, opening);
  const reading = decideCase(view, decision.mark, forms.at(0));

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

  const rest = restOf(opening, decision.mark);
  const state: State = {
    finish,
    opening: rest,
    opened: decision.mark === "PERIOD" ? undefined : question?.stop,
    clause,
    outline: role.outline,
    forms: formsLeft(forms, opening !== undefined && rest === undefined),
    opensSentence: opensNext(view, decided),
    afterNumber: own.isQuantity,
    recent: [...before.recent.slice(1 - RECALL), word],
  };
  return { word, state };
}

export function createDecider(rules: Rules, options: DecideOptions): Decider<State> {
  return {
    start: START,
    decide(before: State, drafts: readonly Draft[], i: number, limit: number) {
      const own = rules.lexemeOf(drafts[i].text);
      const next = rules.lexemeOf(i + 1 < limit ? drafts[i + 1].text : "");
      return decideWord({ rules, options, before, drafts, i, limit, own, next });
    },
  };
}
