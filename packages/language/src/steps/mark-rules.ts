import type { Mark } from "@medpunct/tagger";
import { BY_RULE, type Decision } from "../decide.js";
import { isNumber } from "../lexicon.js";
import { isLettered, listNumberOf } from "../lists.js";
import { isInPlainAside } from "./aside.js";
import { drugAt, negatedSeriesFollows } from "./attachment.js";
import { entryFollows } from "./drug-list.js";
import { greetingFollows } from "./greeting.js";
import { isWrittenAsTitle } from "./name.js";
import { closeAt, headingAt } from "./opening.js";
import { asksAt } from "./question.js";
import { learntItemFollows } from "./role.js";
import {
  breakBefore,
  draftAt,
  isBoundary,
  lexemeAt,
  lexemeBefore,
  markAt,
  markProbability,
  ownDraft,
  type View,
  wordBefore,
} from "./view.js";

/** A comma this many words back, or more, is of another clause than a conjunction. */
export const NO_COMMA: number = 5;

/** Gives the mark that a word must have in place of the model's, or nothing if it has no view. */
type MarkRule = (view: View, model: Decision) => Mark | undefined;

export const isModelsMark = ({ by, mark }: Decision): boolean => by === "model" && mark !== "NONE";
const goesOn = ({ mark }: Decision): boolean => mark === "NONE" || mark === "COMMA";

const isUnsurePeriod = (view: View, { by, mark }: Decision, below: number): boolean =>
  by === "model" && mark === "PERIOD" && markProbability(ownDraft(view), "PERIOD") < below;

const afterProclitic: MarkRule = (view, model) => (isModelsMark(model) && view.own.is.proclitic ? "NONE" : undefined);

/** The dot of "M." is its own, though "m" may end a sentence. */
const afterTitle: MarkRule = (view, model) => {
  const { is, isTitle, written } = view.own;
  return isModelsMark(model) && is.courtesy && isTitle && isWrittenAsTitle(written) && !view.before.afterNumber
    ? "NONE"
    : undefined;
};

/** A title and a name make no sentence, though they may answer a heading or sign a letter. */
const afterLoneName: MarkRule = (view, model) => {
  if (!isUnsurePeriod(view, model, 0.8) || !lexemeBefore(view).isTitle || view.next.isTitle) return undefined;
  const isAlone = (wordBefore(view, 2)?.mark ?? "PERIOD") === "PERIOD" && wordBefore(view)?.mark === "NONE";
  return isAlone && view.before.outline.signature === 0 && !headingAt(view, 1) ? "NONE" : undefined;
};

/** Whether a number is the next word that was meant, from `ahead` words on. */
const numberAt = (view: View, ahead: number): boolean =>
  isNumber(lexemeAt(view, lexemeAt(view, ahead).isFiller ? ahead + 1 : ahead));

/** "0 coma 5" is one number. */
const insideNumber: MarkRule = (view, model) => {
  if (!isModelsMark(model)) return undefined;
  const { own, next, before } = view;
  const isBeforeSign = own.isQuantity && next.is.decimal && numberAt(view, 2);
  return isBeforeSign || (before.afterNumber && own.is.decimal && numberAt(view, 1)) ? "NONE" : undefined;
};

const DIGIT_GROUP = /^\d{3,}$/;

/** "Telephone 555 010 4477" is one number, and no series. */
const insideIdentifier: MarkRule = (view, model) => {
  if (!isModelsMark(model) || !DIGIT_GROUP.test(view.own.written) || !DIGIT_GROUP.test(view.next.written))
    return undefined;
  let back = 1;
  while (DIGIT_GROUP.test(lexemeBefore(view, back).written) && wordBefore(view, back)?.mark === "NONE") back++;
  if (lexemeBefore(view, back).is.copula) back++;
  return lexemeBefore(view, back).is.identifier && !lexemeAt(view, 2).isUnit ? "NONE" : undefined;
};

/** "Oral. Clindamycin" would leave a drug without its route. */
const afterRoute: MarkRule = (view, model) =>
  model.by === "model" && view.before.opensSentence && view.own.is.route && drugAt(view, 1) && model.mark !== "COLON"
    ? "NONE"
    : undefined;

/** Whoever gave the other marks would not have left out one after a sentence of one word. */
const afterFirstWord: MarkRule = ({ isFinished, before, own }, { by, mark }) => {
  if (by !== "model" || mark !== "PERIOD" || !isFinished || !before.opensSentence) return undefined;
  // An abbreviation's dot may be that mark.
  return /^\p{L}+$/u.test(own.written) && !own.dotRule ? "NONE" : undefined;
};

/** One word makes a sentence only if the model prefers that to no mark, or the word answers a heading. */
const afterLoneWord: MarkRule = (view, model) => {
  const isAlone = view.before.opensSentence && wordBefore(view)?.mark !== "COLON" && !view.own.isQuantity;
  return isAlone && isUnsurePeriod(view, model, markProbability(ownDraft(view), "NONE")) ? "NONE" : undefined;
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

/** No sentence ends, and no list's item opens, inside "[Dictated 3 May]". */
const insideAside: MarkRule = (view, model) => {
  const opensItem = goesOn(model) && (learntItemFollows(view) || entryFollows(view));
  const wouldEnd = model.by === "model" && (model.mark === "PERIOD" || opensItem);
  if (!wouldEnd || !isInPlainAside(view)) return undefined;
  // Two numbers must stay apart.
  if (view.own.isQuantity && view.next.isQuantity) return "COMMA";
  const [draft, isByNumber] = [ownDraft(view), view.own.isQuantity || view.next.isQuantity];
  return !isByNumber && markProbability(draft, "COMMA") > markProbability(draft, "NONE") ? "COMMA" : "NONE";
};

/** A doubtful period one word before an end that the input gives is that end, misplaced. */
const earlyEnd: MarkRule = (view, model) => {
  if (!isUnsurePeriod(view, model, 0.6)) return undefined;
  const afterNext = draftAt(view, 2);
  const ends = draftAt(view, 1)?.mark === "PERIOD" || (afterNext && isBoundary(view, afterNext));
  const { family, isQuantity, isFiller } = view.next;
  return ends && family === 0 && !isQuantity && !isFiller ? "NONE" : undefined;
};

const beforeReportedQuestion: MarkRule = (view, model) =>
  isModelsMark(model) && view.own.is.reporting && asksAt(view, 1) ? "NONE" : undefined;

/** A condition or an opening phrase needs its main clause. */
const afterLeadIn: MarkRule = (view, model) =>
  view.before.clause.leadIn && !view.own.is.finite && isUnsurePeriod(view, model, 0.8) ? "COMMA" : undefined;

const LONGEST_PHRASE = 12;

/**
 * A model expects more to come, so it may open a sentence with the last phrase before an end that the
 * input gives. A phrase that starts with a preposition and has no verb belongs to the sentence before it.
 */
const beforeLastPhrase: MarkRule = (view, model) => {
  if (!view.next.is.preposition || !isUnsurePeriod(view, model, 0.97)) return undefined;
  for (let ahead = 2; ahead <= LONGEST_PHRASE && draftAt(view, ahead) && !lexemeAt(view, ahead).is.finite; ahead++) {
    const { mark, by } = markAt(view, ahead);
    if (mark !== "NONE") return mark === "PERIOD" && by !== "model" ? "NONE" : undefined;
  }
  return undefined;
};

/** A line that opens with a list's next number is its next item, unless the number measures something. */
const afterNextNumber: MarkRule = (view, model) => {
  const [{ text, trail }, { opensSentence, outline }, { next }] = [ownDraft(view), view.before, view];
  if (!opensSentence || outline.listNumber === 0 || listNumberOf(text) !== outline.listNumber + 1) return undefined;
  const isOpen = model.by === "model" && goesOn(model) && !trail && !view.isFinished;
  return isOpen && breakBefore(view) === "LINE" && !next.isUnit && !next.isQuantity ? "PERIOD" : undefined;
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
  return mayEnd && (headingAt(view, 1) ?? 0) + (closeAt(view, 1) ?? 0) > 1 && !negatedSeriesFollows(view)
    ? "PERIOD"
    : undefined;
};

const beforeGreeting: MarkRule = (view, model) => (goesOn(model) && greetingFollows(view) ? "PERIOD" : undefined);

const beforeItem: MarkRule = (view, model) =>
  goesOn(model) && (entryFollows(view) || (learntItemFollows(view) && markProbability(ownDraft(view), "NONE") < 0.5))
    ? "PERIOD"
    : undefined;

/** An abbreviation's dot ends its line's sentence, unless raw text goes on in lower case: "b.i.d." in a typed list. */
const dotAtLineEnd: MarkRule = (view, model) => {
  const isAtEnd =
    model.mark === "COMMA" && ownDraft(view).text.endsWith(".") && draftAt(view, 1)?.breakBefore === "LINE";
  return isAtEnd && (view.isFinished || view.next.written !== view.next.lower) ? "PERIOD" : undefined;
};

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
  afterTitle,
  afterLoneName,
  insideNumber,
  insideIdentifier,
  afterRoute,
  afterFirstWord,
  afterLoneWord,
  afterItemLabel,
  inSignature,
  beforeAside,
  insideAside,
  earlyEnd,
  beforeReportedQuestion,
  afterLeadIn,
  beforeLastPhrase,
  afterNextNumber,
  betweenNumbers,
  beforeOpening,
  beforeGreeting,
  beforeItem,
  dotAtLineEnd,
  serialComma,
];

export function byRules(view: View, model: Decision): Decision {
  for (const rule of RULES) {
    const mark = rule(view, model);
    if (mark) return BY_RULE[mark];
  }
  return model;
}
