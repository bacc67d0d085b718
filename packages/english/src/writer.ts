import {
  BREAK_TEXT,
  type Decision,
  type Draft,
  decideMark,
  type PunctuateOptions,
  toReportWord,
  type Writer,
} from "@medpunct/language";
import type { Style } from "@medpunct/model";
import type { ReportWord } from "@medpunct/report";
import { type Break, type FineMark, MARK_TABLE } from "@medpunct/tagger";
import { givenBreak, predictBreak } from "./breaks.js";
import { UPPER } from "./casing.js";
import type { Reading } from "./context-case.js";
import { isFinished, WHEN_SURE } from "./finished.js";
import { goesOnList, isDash, isDose, type Lexeme, lexemeOf, listNumberOf } from "./lexemes.js";
import { decideInContext, fineMarkOf } from "./marks.js";
import { freshMemory, remember } from "./memory.js";
import { boundaryRisk, type Risk } from "./risks.js";
import { prepareStyle, type Rules } from "./rules.js";
import { openSentence } from "./sections.js";
import { spell } from "./spelling.js";
import { draftAt, moveTo, type View } from "./view.js";

/** After an initial and its dot, these go on the name of a germ and start no sentence. */
const SPECIES = /^(?:coli|pylori|diff|difficile|aureus|influenzae|flu|pneumoniae|aeruginosa|albicans|faecalis)$/;

const highRisk = (review: Risk["review"], text: string, edits: Risk["alternative"]["edits"]): Risk => ({
  review,
  severity: "high",
  alternative: { text, edits },
});

/** Decides each word in turn: its mark first, then the letter case, the break and the risks that follow from the marks. */
function createWriter(rules: Rules, options: PunctuateOptions): Writer {
  const { style, house, casing, headings, flag } = rules;
  const memory = freshMemory();
  let thresholds = style;
  const view: View = {
    drafts: [],
    i: 0,
    limit: 0,
    own: lexemeOf(""),
    next: lexemeOf(""),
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

  function chooseBreak(decision: Decision, stop: FineMark, word: ReportWord): Break {
    const given = givenBreak(view, decision);
    if (given || options.layout === false || decision.mark === "NONE") return given ?? "NONE";
    if (word.role === "greeting" || word.role === "close") return word.role === "greeting" ? "PARAGRAPH" : "LINE";
    return decision.mark === "COMMA" || stop === "SEMICOLON" || word.role === "item"
      ? "NONE"
      : predictBreak(view, memory.listNumber, headings, style.breakThreshold);
  }

  function riskOf(word: ReportWord, lexeme: Lexeme, { other }: Reading): Risk | undefined {
    if (word.severity === "high") return undefined;
    if (other) return highRisk("case", other, [[word.start, { text: other }]]);
    const advice =
      view.drafts[view.i].notes?.edit?.text === undefined
        ? flag?.(word.text, memory.afterNumber, view.next)
        : undefined;
    return advice === undefined
      ? boundaryRisk(view, memory.recent, word, lexeme)
      : highRisk("abbreviation", advice, []);
  }

  function write(drafts: readonly Draft[], i: number, limit: number): ReportWord {
    moveTo(view, drafts, i, limit);
    const draft = drafts[i];
    const next = draftAt(view, 1);
    const lexeme = view.own;
    thresholds = isFinished(view, memory.opensSentence, memory.finish) ? WHEN_SURE : style;
    if (memory.opensSentence && draft.text && !memory.opening) openSentence(view, memory, rules);
    if (memory.forms.length === 0 && !memory.opening && house.terms)
      memory.forms = casing.phrases.find(view)?.value.slice() ?? memory.forms;
    const { opening } = memory;
    if (opening) memory.left--;
    memory.isItem = (memory.opensSentence || memory.isItem) && lexeme.mayNameItem;
    const form = memory.forms.length > 0 ? memory.forms.shift() : undefined;
    const decision = decideInContext(view, memory, headings, house);
    const { mark } = decision;

    const reading = spell(view, memory, casing, {
      lexeme,
      form,
      isLast: mark !== "NONE" || !next,
      keepsCase: options.case === false,
    });
    const text =
      lexeme.isAbbreviation && draft.notes?.edit?.text === undefined
        ? casing.withDots(reading.form, draft, lexeme)
        : reading.form;
    const number = memory.opensSentence && (mark === "PERIOD" || draft.trail === ")") ? listNumberOf(text) : undefined;
    const isItem =
      number === undefined
        ? memory.lastBreak !== "NONE" && isDash(draft)
        : memory.lastBreak !== "NONE" || goesOnList(text, memory.listNumber);
    const stop =
      isItem && decision.by !== "input" && !draft.corrected
        ? mark
        : fineMarkOf(draft, decision, next !== undefined && !next.boundary && next.text === view.next.lower);
    const isBare =
      mark === "COLON" &&
      (house.headingColon ?? style.headingColon) === false &&
      options.layout !== false &&
      (form === UPPER || (memory.section !== undefined && house.headingColon === false));
    const sharesDot = stop === "PERIOD" && text.endsWith(".") && !draft.trail;
    const added = decision.by === "input" || isBare || sharesDot ? "" : MARK_TABLE[stop].glyph;

    const word = toReportWord(draft, decision, text, draft.lead + text + draft.trail + added, options.explain);
    if (stop !== mark) word.stop = stop as ReportWord["stop"];
    if (memory.section) word.heading = true;
    if (memory.section?.isSub) word.subheading = true;
    if (isItem && next) word.role = "item";
    else if (opening?.kind === "greeting" || opening?.kind === "close") word.role = opening.kind;
    if (isItem) memory.listNumber = number ?? memory.listNumber;
    if (next) {
      word.break = chooseBreak(decision, stop, word);
      if (isBare && decision.by !== "input" && word.break === "NONE") word.break = "LINE";
      word.after = BREAK_TEXT[word.break] || " ";
    }
    const isInitial = mark === "PERIOD" && text.length === 1 && next !== undefined && SPECIES.test(next.text);
    if (mark === "PERIOD" && (isInitial || isItem || !MARK_TABLE[stop].endsSentence)) word.continues = true;
    const risk = riskOf(word, lexeme, reading);
    if (risk) Object.assign(word, risk);

    remember(memory, word, { draft, next, lexeme, endsSentence: MARK_TABLE[stop].endsSentence && !isInitial });
    return word;
  }

  return Object.assign(write, { memory });
}

export function useStyle(style: Style): (options: PunctuateOptions) => Writer {
  const rules = prepareStyle(style);
  return (options: PunctuateOptions): Writer => createWriter(rules, options);
}
