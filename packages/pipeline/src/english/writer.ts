import { isDotted, isTitle } from "@medpunct/normalize";
import { BREAKS, type Break } from "@medpunct/tagger";
import { BREAK_TEXT, type Decision, decideMark, toReportWord } from "../decide.js";
import { type Draft, PEEK, type Writer } from "../draft.js";
import type { PunctuateOptions, ReportWord, Style } from "../types.js";
import { type Casing, UPPER } from "./casing.js";
import { type Lexeme, lexemeOf } from "./lexemes.js";

const MARK_TEXT = { NONE: "", COLON: ":", COMMA: ",", PERIOD: "." } as const;
const LIST_NUMBER = /^\d{1,2}$/;
/** After an initial and its dot, these go on the name of a germ and start no sentence. */
const SPECIES = /^(?:coli|pylori|diff|difficile|aureus|influenzae|flu|pneumoniae|aeruginosa|albicans|faecalis)$/;
const NEGATING_PAIRS = new Set(["negative for", "free of", "absence of", "evidence of", "rule out"]);

const isDose = (word: Draft, next: Draft): boolean => lexemeOf(word.text).isQuantity && lexemeOf(next.text).isUnit;

function withOwnDot(text: string, { spoken }: Lexeme, trail: string): string {
  if (text.endsWith(".") || trail.startsWith(".")) return text;
  const needsDot = isTitle(spoken) ? /^[A-Z][a-z]/.test(text) : isDotted(spoken) || spoken === "etc";
  return needsDot ? `${text}.` : text;
}

/** Writes English: marks first, then the letter case and breaks that follow from the marks. */
export function createEnglishWriter(style: Style, casing: Casing, options: PunctuateOptions): Writer {
  const decide = (drafts: readonly Draft[], i: number, limit: number): Decision =>
    decideMark(drafts, i, limit, style, isDose);
  let opensSentence = true;
  let opensLine = true;
  let listNumber = 0;
  let previous = lexemeOf("");
  /** The words of the current heading that are still to come, each with the form that the heading gives it. */
  let heading: (string | undefined)[] = [];

  /** Any other number after a mark is more likely a value, as in "Pulse: 92." */
  const goesOnList = (text: string): boolean => text === "1" || text === String(listNumber + 1);

  function findHeading(drafts: readonly Draft[], from: number, limit: number): (string | undefined)[] {
    for (let i = from; i < Math.min(limit, from + PEEK); i++) {
      const { mark } = decide(drafts, i, limit);
      if (mark === "NONE") continue;
      if (mark !== "COLON") break;
      const words = drafts.slice(from, i + 1);
      const forms = casing.ofHeading(words);
      return words.map((_: Draft, k: number): string | undefined => forms[k]);
    }
    return [];
  }

  function predictBreak(drafts: readonly Draft[], i: number, limit: number, isListNumber: boolean): Break {
    const { rows, row } = drafts[i];
    if (!rows?.breaks || isListNumber) return "NONE";
    const [none, line, paragraph] = rows.breaks.subarray(row * BREAKS.length, (row + 1) * BREAKS.length);
    const itemFollows =
      i + 2 < limit && goesOnList(drafts[i + 1].text) && decide(drafts, i + 1, limit).mark === "PERIOD";
    if (none > 0.5 && !itemFollows) return "NONE";
    return paragraph > line ? "PARAGRAPH" : "LINE";
  }

  function chooseBreak(
    drafts: readonly Draft[],
    i: number,
    limit: number,
    { mark }: Decision,
    isListNumber: boolean,
  ): Break {
    const [draft, next] = [drafts[i], drafts[i + 1]];
    // Recognisers wrap lines anywhere, so a single break counts only after a mark.
    const hadMark = draft.mark !== "NONE" || (mark !== "NONE" && draft.text.endsWith("."));
    if (next.breakBefore !== "NONE" && (next.boundary || hadMark)) return next.breakBefore;
    if (options.layout === false || mark === "NONE" || mark === "COMMA" || draft.trail.endsWith(";")) return "NONE";
    return predictBreak(drafts, i, limit, isListNumber);
  }

  return (drafts: readonly Draft[], i: number, limit: number): ReportWord => {
    const draft = drafts[i];
    const lexeme = lexemeOf(draft.text);
    const decision = decide(drafts, i, limit);
    const { mark } = decision;
    const next = i + 1 < limit ? drafts[i + 1] : undefined;
    if (opensSentence && draft.text && heading.length === 0) heading = findHeading(drafts, i, limit);
    const inHeading = heading.length > 0;
    const form = inHeading ? heading.shift() : undefined;

    let text = draft.text;
    if (options.case !== false && text)
      text = casing.ofWord(draft, lexeme, { opensSentence, afterNumber: previous.isQuantity, heading: form });
    if (lexeme.isAbbreviation) text = withOwnDot(text, lexeme, draft.trail);
    const bareHeading = mark === "COLON" && form === UPPER && style.headingColon === false && options.layout !== false;
    const sharesDot = mark === "PERIOD" && text.endsWith(".") && !draft.trail;
    const added = decision.by === "input" || bareHeading || sharesDot ? "" : MARK_TEXT[mark];
    const word = toReportWord(draft, decision, text, draft.lead + text + draft.trail + added, options.explain);
    if (inHeading) word.heading = true;

    const isListNumber =
      opensSentence && mark === "PERIOD" && LIST_NUMBER.test(text) && (opensLine || goesOnList(text));
    if (isListNumber) listNumber = Number(text);
    if (next) {
      word.break = chooseBreak(drafts, i, limit, decision, isListNumber);
      if (bareHeading && decision.by !== "input" && word.break === "NONE") word.break = "LINE";
      word.after = BREAK_TEXT[word.break] || " ";
      if (
        mark !== "NONE" &&
        decision.by !== "input" &&
        !draft.corrected &&
        (lexeme.isNegation || NEGATING_PAIRS.has(`${previous.spoken} ${lexeme.spoken}`))
      ) {
        word.review = "negation";
      }
    }
    if (mark === "PERIOD") {
      opensSentence = !draft.trail.endsWith(";") && !(text.length === 1 && next && SPECIES.test(next.text));
    } else if (mark === "COLON") opensSentence = (next?.rows?.case ?? draft.rows?.case) !== undefined;
    else if (draft.text) opensSentence = false;
    if (word.break === "PARAGRAPH" && !isDose(draft, next as Draft)) opensSentence = true;
    opensLine = word.break !== "NONE";
    previous = lexeme;
    return word;
  };
}
