import { type Draft, pauseBetween, withChanges } from "@medpunct/language";

/**
 * What the input has after a word. `capital`: no mark, but a capital comes next. `weakStop`: a stop with no capital
 * after it. `dictated`: a command gave the mark. `settled`: any other mark that stays as it is.
 */
export const MARK_SIGNS = ["none", "capital", "comma", "stop", "weakStop", "colon", "dictated", "settled"] as const;
/** How the input writes a word. `opener`: with a capital, after a stop. `other`: in a way that stays as it is. */
export const CASE_SIGNS = ["lower", "capital", "opener", "other"] as const;

/** One sign more, for a word that the lexicon has in lower case. No habit bears on it. */
export const FROM_LEXICON: number = CASE_SIGNS.length;

/** Which capitals are doubted. `sentences`: only a sentence's first, for a tagger that could not give the others back. */
export type Capitals = "all" | "sentences" | "none";
export type MarkSign = (typeof MARK_SIGNS)[number];
export type CaseSign = (typeof CASE_SIGNS)[number];

const ONE_CAPITAL = /^\p{Lu}[\p{Ll}'’-]+$|^A$/u;
const STARTS_CAPITAL = /^\p{Lu}\p{Ll}/u;
/** What a recogniser writes at a pause. An ellipsis counts as no sign. */
const DOUBTED_TRAIL = /^(?:,|\.|\.{3})$/;
/** Inside a sentence, the capital makes these another word. */
const MEANS_MORE = /^(?:A|May|March|August)$/;
const ALL_LOWER = /^[\p{Ll}'’-]+$/u;

export interface Casing {
  capitals: Capitals;
  /** Whether a word is known to take no capital of its own. */
  isLowerCase(text: string): boolean;
}

/** What the words before one show. */
interface Before {
  /** It opens a sentence or a line. */
  opens: boolean;
  /** The input has had a colon or a paragraph, so its line breaks are a person's and not the ends of a recogniser's phrases. */
  hasLayout: boolean;
  previous: string;
}

/** Whether a word's mark is part of how something is written: "1." in a list, "E. coli", "March 12, 2023", "5, 10". */
function isNotation(word: Draft, next: Draft | undefined, opens: boolean): boolean {
  if (word.notes?.command === "number" || (opens && word.trail === "." && /^(?:\d\d?|[a-z]|[ivx]+)$/i.test(word.text)))
    return true;
  if (word.trail === ".") return /^\p{Lu}$/u.test(word.text) || (/\d$/.test(word.text) && /^\d/.test(next?.text ?? ""));
  return /\d$/.test(word.text) && /^\d/.test(next?.text ?? "");
}

/** A "no" that answers a question. Without its mark it would deny what comes next: "Any response? No. Progression is seen." */
const isAnswer = ({ text }: Draft, opens: boolean, previous: string): boolean =>
  /^no$/i.test(text) && (opens || /^(?:sa(?:id|ys?)|answer(?:ed|s)?|repl(?:ied|ies))$/.test(previous));

function markSignOf(word: Draft, next: Draft | undefined, { opens, hasLayout, previous }: Before): MarkSign {
  if (word.mark === "NONE")
    return next && STARTS_CAPITAL.test(next.text) && !next.notes?.mend?.isName ? "capital" : "none";
  if (word.notes?.dictated) return word.notes.report?.removed ? "dictated" : "settled";
  if (word.mark === "COLON") return "colon";
  const isTypedBreak =
    next !== undefined && !next.notes?.command && (next.boundary || (hasLayout && next.breakBefore !== "NONE"));
  if (!word.token || !DOUBTED_TRAIL.test(word.trail) || isTypedBreak || isNotation(word, next, opens)) return "settled";
  if (isAnswer(word, opens, previous)) return "settled";
  if (word.trail !== ".") return word.trail === "," ? "comma" : "none";
  return next && !next.boundary && ALL_LOWER.test(next.text) && next.spoken === undefined ? "weakStop" : "stop";
}

function caseSignOf({ text, notes, spoken }: Draft, opens: boolean): CaseSign {
  if (notes?.cased || (spoken !== undefined && !opens)) return "other";
  if (ALL_LOWER.test(text)) return spoken === undefined ? "lower" : "other";
  if (!ONE_CAPITAL.test(text) || notes?.mend?.isName || /^I['’]/.test(text)) return "other";
  return opens ? "opener" : MEANS_MORE.test(text) ? "other" : "capital";
}

/** The silence after a word, unless something was removed there. */
function pauseOf(word: Draft, next: Draft | undefined): number | undefined {
  const pause = word.last && next && pauseBetween(word, next);
  return !pause || word.notes?.report?.removed?.some(({ start }): boolean => start >= word.end) ? undefined : pause;
}

const IS_DOUBTED: Partial<Record<MarkSign, true>> = { none: true, comma: true, stop: true, weakStop: true };

function withSigns(word: Draft, next: Draft | undefined, before: Before, { capitals, isLowerCase }: Casing): Draft {
  const [markSign, caseSign] = [markSignOf(word, next, before), caseSignOf(word, before.opens)];
  const pause = pauseOf(word, next);
  const isMended = word.notes?.mend?.spoken !== undefined && ALL_LOWER.test(word.text);
  const isKnown =
    isMended || ((caseSign === "lower" || (caseSign !== "other" && !before.hasLayout)) && isLowerCase(word.text));
  const isDoubted = word.mark !== "NONE" && IS_DOUBTED[markSign] === true;
  if (word.mark === "NONE" && markSign === "none" && caseSign === "lower" && pause === undefined && !isKnown)
    return word;
  const signs = {
    mark: MARK_SIGNS.indexOf(markSign),
    case: isKnown ? FROM_LEXICON : CASE_SIGNS.indexOf(caseSign),
    pause,
  };
  const bare = withChanges(word, { notes: word.notes ? { ...word.notes, signs } : { signs } });
  if (caseSign === "capital" ? capitals === "all" : caseSign === "opener" && capitals !== "none")
    bare.text = word.text.toLowerCase();
  return isDoubted ? Object.assign(bare, { trail: "", mark: "NONE" }) : bare;
}

function after({ mark, text, notes, breakBefore }: Draft, next: Draft | undefined, { hasLayout }: Before): Before {
  const isCommanded = notes?.report?.removed !== undefined;
  return {
    opens: mark === "PERIOD" || mark === "COLON" || isCommanded || next?.breakBefore !== "NONE" || !text,
    previous: text,
    hasLayout: hasLayout || (mark === "COLON" && !isCommanded) || (breakBefore === "PARAGRAPH" && !notes?.command),
  };
}

/** Makes the stage that takes a recogniser's stops, commas and capitals off the words, and notes them as evidence. */
export function createSignReader(
  casing: Casing = { capitals: "all", isLowerCase: () => false },
): (drafts: readonly Draft[], atEnd: boolean) => Draft[] {
  let held: Draft | undefined;
  let before: Before = { opens: true, hasLayout: false, previous: "" };
  return (drafts, atEnd) => {
    const out: Draft[] = [];
    for (const next of atEnd ? [...drafts, undefined] : drafts) {
      if (held) {
        out.push(withSigns(held, next, before, casing));
        before = after(held, next, before);
      }
      held = next;
    }
    return out;
  };
}
