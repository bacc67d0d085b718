import { CASES, type Case, likeliest, type Mark } from "@medpunct/tagger";
import { capitalize, inCase, upperCase, withCapitalsOf } from "../letter-case.js";
import { isLettered } from "../lists.js";
import { UPPER } from "./forms.js";
import { isName } from "./name.js";
import { caseProbability, draftAt, lexemeBefore, ownDraft, type View, wordBefore } from "./view.js";

/** A word's form, and any other that would mean something else and is plausible here. */
export interface Reading {
  form: string;
  other?: string;
}

/** What a language's rule for one word's case may go by. */
export interface Surroundings {
  view: View;
  /** The spoken forms of the last few words, nearest last. */
  before: readonly string[];
  /** A number stands right before it, with no mark between. */
  afterNumber: boolean;
  /** A mark, or the end of the text, comes after it. */
  isLast: boolean;
  opensSentence: boolean;
}

export type CaseRule = (around: Surroundings) => Reading | undefined;

const written = ({ rules }: View, text: string, tag: Case): string =>
  tag === "LOWER" ? text : (rules.conventions.inCase?.(text, tag) ?? inCase(text, tag));

/** "Ms." is one, and "MS" and "ms" are not. */
const followsTitle = (view: View): boolean =>
  /^[A-Z][a-z]/.test(wordBefore(view)?.text ?? "") && lexemeBefore(view).isTitle;

function likelyCase(view: View): Case {
  const [draft, { spoken }] = [ownDraft(view), view.own];
  const tag = draft.rows?.case ? CASES[likeliest(draft.rows.case, draft.row, CASES.length)] : "LOWER";
  // Initials stay in capitals.
  if (isName(view) && (tag !== "UPPER" || spoken.length > 3)) return "MIXED";
  // An order is no name, though a model that saw a sentence open with it may think so.
  if (tag === "CAPITAL" && (view.own.is.order || view.own.is.lowerCase)) return "LOWER";
  if (tag !== "UPPER") return tag;
  // Reports that hide their names teach a model "Dr. ABC".
  if (spoken.length > 3 && followsTitle(view)) return "CAPITAL";
  if (!view.rules.casing.isPlain(spoken)) return tag;
  return caseProbability(draft, "CAPITAL") > caseProbability(draft, "LOWER") ? "CAPITAL" : "LOWER";
}

/** A model knows nothing of the case of "-ve" or "<b>". */
const OPENS_WITH_SIGN = /^[-+]..$|^</;

/** Whether a typist chose the word's lower case, which then only the house style's terms overrule. */
const isTypedWord = (view: View): boolean => view.isTyped && ownDraft(view).spoken === undefined;

/** A lower-case word as the style's terms or else the model have it, wherever it stands. */
function ownForm(view: View, text: string): string {
  const [{ spoken, isUnit, is, elided }, { casing }] = [view.own, view.rules];
  const termOf = isTypedWord(view) ? casing.houseTermOf : casing.termOf;
  const stem = elided > 0 ? termOf(spoken.slice(elided)) : undefined;
  const term = stem === undefined ? termOf(spoken) : spoken.slice(0, elided) + stem;
  const isMeasure = view.before.afterNumber && isUnit && spoken.length > 2 && !is.namedUnit;
  if (isMeasure && term?.toUpperCase() === term) return text;
  if (term !== undefined) return withCapitalsOf(text, term);
  return isTypedWord(view) || OPENS_WITH_SIGN.test(text) ? text : written(view, text, likelyCase(view));
}

/** A grammar writes spelled letters in capitals, and only the lexicon knows pH and UTIs. */
function givenForm(view: View, text: string): string {
  if (ownDraft(view).spoken === undefined || !/^[A-Z]+$/.test(text)) return text;
  const term = view.rules.casing.termOf(view.own.spoken);
  return term && /.[A-Z]/.test(term) ? term : text;
}

/** Whether the word stands where a capital is due. Some languages go on in lower case after a colon. */
function needsCapital(view: View): boolean {
  if (!view.before.opensSentence) return false;
  const [previous, { capitalAfterColon = "all" }] = [wordBefore(view), view.rules.conventions];
  if (previous?.mark !== "COLON" || previous.break !== "NONE") return true;
  if (previous.given && isTypedWord(view)) return false;
  return capitalAfterColon === "all" || (capitalAfterColon === "headings" && previous.heading === true);
}

/** A word that no longer opens its sentence keeps that capital if it is a name, and gains no other. */
function loweredForm(view: View, text: string): string {
  const form = ownForm({ ...view, isTyped: false }, text);
  return form === capitalize(text) ? form : ownForm(view, text);
}

/** The word with the capitals that it lacks. */
function withCapitals(view: View, text: string, form: string | undefined): string {
  const { own, before, rules } = view;
  const fixed = before.afterNumber ? own.fixedAfterNumber : own.fixed;
  if (fixed !== undefined) return text === own.lower && !isTypedWord(view) ? fixed : text;
  // In capitals, the dot of `Ms.` would be read back as a full stop, so such words get only one.
  const takesOne = (): boolean => text.endsWith(".") && !own.isDotted;
  if (form === UPPER && !/^\p{Ll}+\p{Lu}/u.test(rules.casing.termOf(own.spoken) ?? text))
    return takesOne() ? capitalize(text) : upperCase(text);
  if (text !== own.lower) return givenForm(view, text);
  const formOf = ownDraft(view).notes?.lowered ? loweredForm : ownForm;
  const cased = form && form !== UPPER ? withCapitalsOf(text, form) : formOf(view, text);
  return (cased === text ? needsCapital(view) : takesOne()) ? capitalize(text) : cased;
}

function surroundingsOf(view: View, mark: Mark): Surroundings {
  const { recent, afterNumber, opensSentence } = view.before;
  return {
    view,
    before: recent.map(({ text }): string => view.rules.lexemeOf(text).spoken),
    afterNumber: afterNumber && wordBefore(view)?.mark === "NONE",
    isLast: mark !== "NONE" || !draftAt(view, 1) || ownDraft(view).text.endsWith("."),
    opensSentence,
  };
}

function readingOf(view: View, mark: Mark, form: string | undefined): Reading {
  const [{ text, notes }, { lower, caseRule }] = [ownDraft(view), view.own];
  if (notes?.edit?.case) return { form: written(view, lower, notes.edit.case) };
  const isSettled = notes?.edit?.text !== undefined || (notes?.cased && !(view.before.opensSentence && text === lower));
  const isItemLetter = view.before.opensSentence && isLettered(ownDraft(view));
  if (!text || isSettled || isItemLetter || view.options.case === false) return { form: text };
  const isOpen = form === undefined && text === lower && !isTypedWord(view);
  const reading = caseRule && isOpen ? caseRule(surroundingsOf(view, mark)) : undefined;
  if (reading) return { ...reading, form: withCapitalsOf(text, reading.form) };
  const cased = withCapitals(view, text, form);
  // The capitals of "l'IRM" are those of its second word.
  return { form: view.own.elided > 0 && needsCapital(view) ? capitalize(cased) : cased };
}

/**
 * How is the word spelt? As a person chose, as the language's rule for it says, or as the style and
 * the model have it; and then with an abbreviation's dots. `form` is what its label or term gives it.
 */
export function decideCase(view: View, mark: Mark, form: string | undefined): Reading {
  const [draft, { dotRule }] = [ownDraft(view), view.own];
  const reading = readingOf(view, mark, form);
  if (!dotRule || draft.notes?.edit?.text !== undefined) return reading;
  return { ...reading, form: dotRule(reading.form, draft, view.rules.house) };
}
