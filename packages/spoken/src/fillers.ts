import { isFillerSound, type Word } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { isNumeral } from "./grammars/numerals.js";
import { closerOf } from "./scores/closer.js";
import { subjectOf } from "./scores/subject.js";
import { GRAMMATICAL } from "./tables/alternatives.js";
import { isDrug } from "./tables/drugs.js";
import { ER_AFTER, ER_BEFORE, MICROSCOPIC, OF_RECEPTORS, TO_A_PLACE } from "./tables/homonyms.js";
import { type Doubt, formsOf, plainSpan, REMOVAL, type Said, SLIGHT_REMOVAL, type Span, type Step } from "./types.js";

/** Words that a sound is judged by. */
const [BEHIND, AHEAD] = [8, 4];
/** After this many in a row the rest are kept, so that they cannot pile up. */
const MOST_IN_A_ROW = 20;
/** Yes and no, as they are grunted. */
const ANSWER = /^(?:uh (?:huh|uh|oh)|(?:mm+|um|uh) (?:hmm+|hm|hum)|mm+ mm+|nuh uh|huh uh)$/;
const OPENS_CLAUSE = /^(?:he|she|it|they|we|i|there|the|this|his|her|so|yes|well|okay|an?|and|but|sorry)$/;

const isSound = memoize((form: string): boolean => isFillerSound(form) || /^(?:er+|ah+|eh|mm+)$/.test(form));

/** A sound is kept, perhaps as a term, or it is removed, perhaps with a doubt. */
type Verdict = { isKept: true; term?: string; isBound?: boolean } | { isKept: false; doubt?: Doubt };
const KEEP: Verdict = { isKept: true };

/** The forms before a word, nearest last, and after it, within its sentence. */
interface Around {
  before: readonly string[];
  after: readonly string[];
  /** A mark parts it from the word before. */
  isApart: boolean;
}

/** "Er" is also a receptor, an extended-release tablet and a department. */
function judgeEr({ before, after, isApart }: Around): Verdict {
  const [previous = "", earlier = ""] = [before.at(-1), before.at(-2)];
  const [next = ""] = after;
  const isDosed =
    closerOf(after.slice(after.findIndex((word: string): boolean => !isNumeral(word))))?.kind === "dose" &&
    isNumeral(next);
  const isOfDrug =
    !isApart &&
    (isDrug(previous) ||
      (isDosed && previous.length > 4 && !GRAMMATICAL.has(previous) && !/(?:ed|ing|en|es)$/.test(previous)));
  const isPlace = TO_A_PLACE.has(previous === "the" ? earlier : previous) && !isApart;
  const isReceptor =
    after.includes("pr") ||
    after.join(" ").includes("p r") ||
    (isNumeral(next) && after.some((word) => /^per(?:cent)?$|%$/.test(word)));
  const isStained =
    /^(?:for|is|and|of|)$/.test(previous) &&
    /^(?:and|or|is|was|but|in|)$/.test(next) &&
    [...before, ...after].some((word) => OF_RECEPTORS.test(word));
  const isNamed = ER_BEFORE.has(previous) || (ER_AFTER.has(next) && (next !== "p" || after[1] === "r"));
  const leadsOn = /^(?:left|right|upper|lower|the|an?|his|her)$/.test(next) && previous !== "the";
  const needsNoun =
    previous === "the" &&
    (!next ||
      /^(?:with|for|where|and|on|at|in|was|is|today|yesterday|last|after|because|by|if|twice|to|he|she|they)$/.test(
        next,
      ));
  const isQualified = /^(?:left|right|upper|lower)$/.test(next) || isNumeral(next);
  if (isOfDrug || isNamed || isReceptor || isStained || needsNoun || (isPlace && !leadsOn && !isQualified))
    return { isKept: true, term: "ER", isBound: isOfDrug };
  return { isKept: false, doubt: OPENS_CLAUSE.test(next) && !isPlace ? SLIGHT_REMOVAL : REMOVAL };
}

/** After a number, "um" may be micrometres. */
function judgeUm({ before, after, isApart }: Around): Verdict {
  const isOpen = !isApart && isNumeral(before.at(-1)) && !closerOf(after) && !isNumeral(after[0]);
  const name = before.slice(0, before.findLastIndex((word: string): boolean => !isNumeral(word) && word !== "and") + 1);
  const subject = subjectOf(name, []);
  const isOther =
    name.at(-1) === "number" || subject?.isDrug || (subject?.name && !/thickness|pachymetry|cct/.test(subject.name));
  if (!isOpen || isOther) return { isKept: false };
  const isMeasured = [...before, ...after].some((word: string): boolean => MICROSCOPIC.test(word));
  const isOfCount = /^(?:\w{3,}s|by|to|over|percent|plus)$/.test(after[0] ?? "") && after[0] !== "sections";
  return isMeasured && !isOfCount
    ? { isKept: true, term: "µm", isBound: true }
    : { isKept: false, doubt: isOfCount ? SLIGHT_REMOVAL : REMOVAL };
}

/** "Mm" is millimetres wherever a number is near, and a muscle or a membrane elsewhere. */
function judgeMm({ before, after }: Around): Verdict {
  const isUnit = before
    .slice(-2)
    .some((word: string): boolean => isNumeral(word) || /\d|^(?:few|several|per|half|in|of|a)$/.test(word));
  return isUnit || !OPENS_CLAUSE.test(after[0] ?? "") ? KEEP : { isKept: false, doubt: REMOVAL };
}

function judge({ form, word }: Said, around: Around): Verdict {
  const { before, after } = around;
  // In capitals it is an abbreviation, whatever it sounds like.
  if (word.text === word.text.toUpperCase() && (form === "er" || form.length === 2)) return KEEP;
  if (ANSWER.test(`${form} ${after[0]}`) || ANSWER.test(`${before.at(-1)} ${form}`)) return KEEP;
  if (form === "er") return judgeEr(around);
  if (form === "um") return judgeUm(around);
  if (form === "mm") return judgeMm(around);
  // "HM" is hand movements, an acuity.
  if (form === "hm")
    return before.some((near) => /^(?:vision|acuity|va|eye)$/.test(near))
      ? { isKept: true, term: "HM" }
      : { isKept: false, doubt: SLIGHT_REMOVAL };
  return {
    isKept: false,
    doubt: form === "ah" || form === "eh" ? (before.at(-1) === "say" ? REMOVAL : SLIGHT_REMOVAL) : undefined,
  };
}

function aroundOf(said: readonly Said[], at: number): Around {
  let [from, to] = [at, at + 1];
  while (from > Math.max(0, at - BEHIND) && said[from - 1].mark !== "PERIOD") from--;
  while (to < Math.min(said.length, at + 1 + AHEAD) && said[to - 1].mark !== "PERIOD") to++;
  return {
    before: formsOf(said.slice(from, at)),
    after: formsOf(said.slice(at + 1, to)),
    isApart: said[at].gap === "mark",
  };
}

/** The two steps that hide fillers from the grammars and the tagger, and then put them back among the spans. */
export interface Fillers<W extends Word> {
  hide: Step<Said<W>>;
  restore: Step<Span<W>>;
}

/** A span with the fillers that stood before it, and with those inside it on record. */
function withFillers<W extends Word>(span: Span<W>): Span<W>[] {
  const inner = span.said.slice(1).flatMap(({ fillers = [] }) => fillers);
  const removed = inner.map(({ said }: Span<W>) => ({ words: [said[0].word], reason: "filler" as const }));
  const doubt = span.doubt ?? inner.find((filler: Span<W>) => filler.doubt)?.doubt;
  return [...(span.said[0].fillers ?? []), inner.length > 0 ? { ...span, removed, doubt } : span];
}

/** A sound goes only where it can be no word, or else is listed. */
export function createFillers<W extends Word>(): Fillers<W> {
  let held: Said<W>[] = [];
  let next = 0;
  let waiting: Span<W>[] = [];

  function take(shown: Said<W>[]): void {
    const said = held[next];
    const verdict = isSound(said.form) && waiting.length < MOST_IN_A_ROW ? judge(said, aroundOf(held, next)) : KEEP;
    if (!verdict.isKept) waiting.push({ ...plainSpan(said), kind: "filler", doubt: verdict.doubt });
    else if (waiting.length === 0)
      shown.push(verdict.term ? { ...said, term: verdict.term, isBound: verdict.isBound } : said);
    else {
      const gaps = [said.gap, ...waiting.map(({ said: [filler] }) => filler.gap)];
      shown.push({
        ...said,
        term: verdict.term,
        fillers: waiting,
        gap: gaps.includes("mark") ? "mark" : gaps.find(Boolean),
      });
      waiting = [];
    }
  }

  return {
    hide(words, atEnd) {
      held = held.concat(words);
      const shown: Said<W>[] = [];
      for (; next < held.length && (atEnd || !isSound(held[next].form) || next + AHEAD < held.length); next++)
        take(shown);
      const drop = Math.max(0, next - BEHIND);
      [held, next] = [held.slice(drop), next - drop];
      return shown;
    },
    restore(spans, atEnd) {
      const all: Span<W>[] = [];
      for (const span of spans) {
        if (span.said.some(({ fillers }) => fillers)) all.push(...withFillers(span));
        else all.push(span);
      }
      return atEnd ? all.concat(waiting) : all;
    },
  };
}
