import {
  BREAK_TEXT,
  type Decision,
  type Draft,
  decideMark,
  type PunctuateOptions,
  toReportWord,
  type Writer,
} from "@medpunct/language";
import type { HouseStyle, Style } from "@medpunct/model";
import type { ReportWord } from "@medpunct/report";
import { type Break, type FineMark, MARK_TABLE } from "@medpunct/tagger";
import { createFlagger } from "./abbreviations.js";
import { givenBreak, predictBreak } from "./breaks.js";
import { type Casing, createCasing, UPPER, withCapitalsOf } from "./casing.js";
import { caseRuleOf, type Reading } from "./context-case.js";
import { createFinishTracker, WHEN_SURE } from "./finished.js";
import { createHeadings, type Headings, isClause } from "./headings.js";
import { inCase } from "./letter-case.js";
import { goesOnList, isDash, isDose, type Lexeme, lexemeOf, listNumberOf } from "./lexemes.js";
import { decideInContext, fineMarkOf, type MarkContext } from "./marks.js";
import { findOpening } from "./openings.js";
import { boundaryRisk, type Risk } from "./risks.js";
import { draftAt, spokenAt, type View } from "./view.js";

/** After an initial and its dot, these go on the name of a germ and start no sentence. */
const SPECIES = /^(?:coli|pylori|diff|difficile|aureus|influenzae|flu|pneumoniae|aeruginosa|albicans|faecalis)$/;
/** Written words that the rules may look back at. */
const MEMORY = 6;

/** A style, ready for use. */
interface Rules {
  style: Style;
  house: HouseStyle;
  casing: Casing;
  headings: Headings;
  flag: ReturnType<typeof createFlagger>;
}

const highRisk = (review: Risk["review"], text: string, edits: Risk["alternative"]["edits"]): Risk => ({
  review,
  severity: "high",
  alternative: { text, edits },
});

/** Decides each word in turn: its mark first, then the letter case, the break and the risks that follow from the marks. */
function createWriter({ style, house, casing, headings, flag }: Rules, options: PunctuateOptions): Writer {
  const isFinished = createFinishTracker();
  let thresholds = style;
  const view: View = {
    drafts: [],
    i: 0,
    limit: 0,
    // One dot may be an abbreviation's and a sentence's, so there the input does not tell.
    decide: (at: number): Decision =>
      decideMark(
        view.drafts,
        at,
        view.limit,
        thresholds !== style && view.drafts[at].text.endsWith(".") ? style : thresholds,
        isDose,
      ),
  };
  const context: MarkContext = {
    opening: undefined,
    left: 0,
    sinceComma: Number.POSITIVE_INFINITY,
    planned: [],
    isItem: true,
  };
  const recent: ReportWord[] = [];
  let [opensSentence, lastBreak, afterNumber, listNumber] = [true, "PARAGRAPH" as Break, false, 0];
  /** The forms that a heading or a term gives its words that are still to come. */
  let forms: string[] = [];
  let section: { isSub: boolean } | undefined;
  let mainHeading = "";

  function open(): void {
    const opening = findOpening(view, headings);
    [context.opening, context.left] = [opening, opening?.size ?? 0];
    if (opening?.kind !== "label" && opening?.kind !== "heading") return;
    const words = view.drafts.slice(view.i, view.i + opening.size);
    const spoken = words.map(({ text }: Draft): string => lexemeOf(text).spoken);
    const name = spoken.join(" ");
    forms = casing.ofHeading(words, false);
    const isUpper = forms[0] === UPPER || words.every(({ text }: Draft): boolean => !/\p{Ll}/u.test(text));
    const isValue = lexemeOf(spokenAt(view, opening.size)).isQuantity && !goesOnList(spokenAt(view, opening.size), 0);
    const looksLikeOne = isValue
      ? isUpper && lastBreak !== "NONE"
      : isUpper || (lastBreak !== "NONE" && !isClause(spoken));
    if (recent.at(-1)?.role === "item" || !(opening.kind === "heading" || headings.isKnown(name) || looksLikeOne))
      return;
    section = { isSub: headings.isUnder(name, mainHeading, isUpper && lastBreak === "PARAGRAPH") };
    if (!section.isSub) mainHeading = name;
    if (house.headingCase) forms = casing.ofHeading(words, true);
  }

  function spell(draft: Draft, lexeme: Lexeme, form: string | undefined, isLast: boolean): Reading {
    const { text, notes } = draft;
    if (notes?.command === "number" && recent.at(-1)?.heading) return { form: "1" };
    if (notes?.edit?.case) return { form: inCase(lexeme.lower, notes.edit.case) };
    if (notes?.edit?.text !== undefined || !text) return { form: text };
    if (options.case === false || (notes?.cased && !(opensSentence && text === lexeme.lower))) return { form: text };
    const rule = form === undefined && text === lexeme.lower ? caseRuleOf(lexeme.spoken) : null;
    const before = rule ? recent.map((word: ReportWord): string => lexemeOf(word.text).spoken) : [];
    const reading = rule?.({
      view,
      before,
      afterNumber: afterNumber && recent.at(-1)?.mark === "NONE",
      isLast: isLast || text.endsWith("."),
      opensSentence,
    });
    if (reading) return { ...reading, form: withCapitalsOf(text, reading.form) };
    return { form: casing.ofWord(draft, lexeme, { opensSentence, afterNumber, form }) };
  }

  function chooseBreak(decision: Decision, stop: FineMark, word: ReportWord): Break {
    const given = givenBreak(view, decision);
    if (given || options.layout === false || decision.mark === "NONE") return given ?? "NONE";
    if (word.role === "greeting" || word.role === "close") return word.role === "greeting" ? "PARAGRAPH" : "LINE";
    return decision.mark === "COMMA" || stop === "SEMICOLON" || word.role === "item"
      ? "NONE"
      : predictBreak(view, listNumber, headings);
  }

  function riskOf(word: ReportWord, lexeme: Lexeme, { other }: Reading): Risk | undefined {
    if (word.severity === "high") return undefined;
    if (other) return highRisk("case", other, [[word.start, { text: other }]]);
    const advice =
      view.drafts[view.i].notes?.edit?.text === undefined
        ? flag?.(word.text, afterNumber, lexemeOf(spokenAt(view, 1)))
        : undefined;
    return advice === undefined ? boundaryRisk(view, recent, word, lexeme) : highRisk("abbreviation", advice, []);
  }

  return (drafts: readonly Draft[], i: number, limit: number): ReportWord => {
    view.drafts = drafts;
    view.i = i;
    view.limit = limit;
    const [draft, next] = [drafts[i], draftAt(view, 1)];
    const lexeme = lexemeOf(draft.text);
    thresholds = isFinished(view, opensSentence) ? WHEN_SURE : style;
    if (opensSentence && draft.text && !context.opening) open();
    if (forms.length === 0 && !context.opening && house.terms)
      forms = casing.phrases.find(view)?.value.slice() ?? forms;
    const { opening } = context;
    context.left--;
    context.isItem = (opensSentence || context.isItem) && lexeme.mayNameItem;
    const form = forms.length > 0 ? forms.shift() : undefined;
    const decision = decideInContext(view, context, headings, house);
    const { mark } = decision;

    const reading = spell(draft, lexeme, form, mark !== "NONE" || !next);
    const text =
      lexeme.isAbbreviation && draft.notes?.edit?.text === undefined
        ? casing.withDots(reading.form, draft, lexeme)
        : reading.form;
    const number = opensSentence && (mark === "PERIOD" || draft.trail === ")") ? listNumberOf(text) : undefined;
    const isItem =
      number === undefined
        ? lastBreak !== "NONE" && isDash(draft)
        : lastBreak !== "NONE" || goesOnList(text, listNumber);
    const stop =
      isItem && decision.by !== "input" && !draft.corrected
        ? mark
        : fineMarkOf(draft, decision, next !== undefined && !next.boundary && next.text === lexemeOf(next.text).lower);
    const isBare =
      mark === "COLON" &&
      (house.headingColon ?? style.headingColon) === false &&
      options.layout !== false &&
      (form === UPPER || (section !== undefined && house.headingColon === false));
    const sharesDot = stop === "PERIOD" && text.endsWith(".") && !draft.trail;
    const added = decision.by === "input" || isBare || sharesDot ? "" : MARK_TABLE[stop].glyph;

    const word = toReportWord(draft, decision, text, draft.lead + text + draft.trail + added, options.explain);
    if (stop !== mark) word.stop = stop as ReportWord["stop"];
    if (section) word.heading = true;
    if (section?.isSub) word.subheading = true;
    if (isItem && next) word.role = "item";
    else if (opening?.kind === "greeting" || opening?.kind === "close") word.role = opening.kind;
    if (isItem) listNumber = number ?? listNumber;
    if (next) {
      word.break = chooseBreak(decision, stop, word);
      if (isBare && decision.by !== "input" && word.break === "NONE") word.break = "LINE";
      word.after = BREAK_TEXT[word.break] || " ";
    }
    const isInitial = mark === "PERIOD" && text.length === 1 && next !== undefined && SPECIES.test(next.text);
    if (mark === "PERIOD" && (isInitial || isItem || !MARK_TABLE[stop].endsSentence)) word.continues = true;
    const risk = riskOf(word, lexeme, reading);
    if (risk) Object.assign(word, risk);

    if (mark === "PERIOD") opensSentence = MARK_TABLE[stop].endsSentence && !isInitial;
    else if (mark === "COLON") opensSentence = (next?.rows?.case ?? draft.rows?.case) !== undefined;
    else if (draft.text && !isItem) opensSentence = false;
    if (
      (word.break === "PARAGRAPH" && !isDose(draft, next as Draft)) ||
      (word.break === "LINE" && (word.role || word.heading || isDash(next as Draft)))
    )
      opensSentence = true;
    if (opening && (context.left === 0 || mark !== "NONE"))
      [context.opening, section, forms] = [undefined, undefined, []];
    context.sinceComma = mark === "COMMA" ? 1 : mark === "NONE" ? context.sinceComma + 1 : Number.POSITIVE_INFINITY;
    lastBreak = word.break;
    afterNumber = lexeme.isQuantity;
    if (recent.push(word) > MEMORY) recent.shift();
    return word;
  };
}

export function useStyle(style: Style): (options: PunctuateOptions) => Writer {
  const { house = {} } = style;
  const rules: Rules = {
    style,
    house,
    casing: createCasing(style),
    headings: createHeadings(house),
    flag: createFlagger(house),
  };
  return (options: PunctuateOptions): Writer => createWriter(rules, options);
}
