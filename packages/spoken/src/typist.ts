import type { Word } from "@medpunct/normalize";
import { dropMarks, MARK_TABLE } from "@medpunct/tagger";
import { isNumeric } from "./grammars/classes.js";
import type { Command } from "./grammars/commands.js";
import { isDigits } from "./grammars/numerals.js";
import { endsQuestion } from "./question-mark.js";
import { createSheet } from "./sheet.js";
import {
  type Doubt,
  plainSpan,
  REMOVAL,
  type Removal,
  type Said,
  type Span,
  type SpokenOptions,
  type Step,
  type Written,
  wordsOf,
} from "./types.js";
import { revised } from "./written.js";

/** A comma after one of these is there only because the speaker hesitated. */
const LEADS_ON = /^(?:an?|the|his|is|was|are|were|has|had|have|of|with|for|to|in|at|and|or|but)$/;
const NONE: readonly never[] = [];
const { COLON, COMMA, PERIOD, QUESTION } = MARK_TABLE;

function toWritten<W extends Word>(span: Span<W>): Written<W> {
  const { kind, text, doubt, removed = NONE } = span;
  const from = wordsOf(span);
  const { start, lead, breakBefore } = from[0];
  const { end, trail, mark } = from[from.length - 1];
  const how =
    kind === "term" || kind === "normal" ? kind : from.length === 1 && text === from[0].text ? "kept" : "rewritten";
  const word: Written<W> = {
    text,
    start,
    end,
    lead,
    trail,
    mark,
    breakBefore,
    from,
    removed,
    how,
    doubt,
    holdsNext: span.holdsNext || undefined,
    isCased: span.isCased || undefined,
    isDictated: undefined,
    command: undefined,
  };
  if (span.isParted) return revised(word, { trail: COMMA.glyph, mark: "COMMA", isDictated: true });
  if (how === "kept") return word;
  if (kind === "normal") return revised(word, { text: text.replace(/\.$/, ""), trail: PERIOD.glyph, mark: "PERIOD" });
  return text.endsWith(".") && trail.startsWith(".")
    ? revised(word, { trail: trail.slice(1), mark: kind === "title" ? "NONE" : mark })
    : word;
}

/** Whether a span ends in an amount that is written in digits, so that a unit after it takes its symbol. */
const isCounted = ({ kind, text }: Span): boolean => isNumeric(kind) || isDigits(text) || text === "million";

/** Whether "times" after this span multiplies: "two times three", "four millimeters times two centimeters". */
const isFactor = (span: Span): boolean =>
  span.value.type === "unit" ? /^[cm]m$/.test(span.value.symbol) : span.value.type === "amount" && isCounted(span);

/** Makes the step from spans to written words: it obeys commands, joins hyphens, and keeps track of what it removes. */
export function createTypist<W extends Word>(options: SpokenOptions): Step<Span<W>, Written<W>> {
  const sheet = createSheet<W>();
  let waiting: readonly Span<W>[] = [];
  /** The last two spans that were not removed. */
  let [earlier, previous]: (Span<W> | undefined)[] = [];
  let listNumber = 0;

  function keep({ said, rival, removed = NONE, doubt }: Span<W>): void {
    for (const [i, one] of said.entries())
      sheet.put(toWritten({ ...plainSpan(one), ...(i === 0 && { removed, doubt }) }), rival);
  }

  function remove(
    span: Span<W>,
    reason: Removal["reason"],
    forward?: boolean,
    doubt: Doubt | undefined = span.doubt,
  ): void {
    if (span.said[0].word.breakBefore === "PARAGRAPH") sheet.prepare({ break: "PARAGRAPH" });
    for (const removal of [{ words: wordsOf(span), reason }, ...(span.removed ?? NONE)])
      sheet.note(removal, doubt, forward);
  }

  function close({ close: text = "", mark }: Command): void {
    sheet.amend((last) => {
      if (!mark)
        return { trail: last.trail.replace(/,$/, "") + text, mark: last.mark === "COMMA" ? "NONE" : last.mark };
      if (previous?.kind === "heading" || previous?.kind === "item" || previous?.command?.nextNumber) return {};
      const trail = dropMarks(last.trail);
      const sharesDot = text === PERIOD.glyph && !trail && last.text.endsWith(".");
      return { trail: sharesDot ? "" : trail + text, mark, isDictated: true };
    });
    if (mark === "COLON") listNumber = 0;
  }

  function putItem(span: Span<W>, text: string, command: Written["command"]): void {
    const label = text ? ({ trail: PERIOD.glyph, mark: "PERIOD" } as const) : ({ trail: "-", mark: "NONE" } as const);
    sheet.prepare({ break: "LINE" });
    sheet.put(
      { ...toWritten(span), ...label, text, lead: "", how: "rewritten", command, isDictated: true },
      span.rival,
    );
  }

  /** "Question mark" before a finding means "possible". */
  function query(span: Span<W>, next: Span<W> | undefined): void {
    if (next && !next.command) {
      sheet.prepare({ open: QUESTION.glyph });
      remove(span, "command", true, REMOVAL);
    } else keep(span);
  }

  function obey(span: Span<W>, command: Command, next: Span<W> | undefined): void {
    if (command.nextNumber) putItem(span, String(++listNumber), "number");
    else if (command.bullet || (command.join === "-" && sheet.opensLine())) putItem(span, "", "break");
    else if (
      command.close === QUESTION.glyph &&
      !endsQuestion(sheet.recent(), next?.command ? undefined : next?.said[0].form)
    )
      query(span, next);
    else {
      if (command.close) close(command);
      // A recogniser's comma before "open bracket" marks only the pause.
      if (command.open && command.open !== '"')
        sheet.amend(({ trail, isDictated }) =>
          trail === COMMA.glyph && !isDictated ? { trail: "", mark: "NONE", holdsNext: true } : {},
        );
      remove(span, "command", command.open !== undefined);
      sheet.prepare(command);
      if (command.heading) listNumber = 0;
    }
  }

  function putHeading({ said }: Span<W>): void {
    sheet.prepare({ break: "PARAGRAPH" });
    said.forEach((one: Said<W>, i: number): void => {
      const ending = i === said.length - 1 && ({ trail: COLON.glyph, mark: "COLON", isDictated: true } as const);
      sheet.put({ ...toWritten(plainSpan(one)), lead: "", ...ending });
    });
    listNumber = 0;
  }

  /** A filler's stop goes to the word before it, and the commas that only surround it go with it. */
  function dropFiller(span: Span<W>): void {
    const { trail, mark } = span.said[0].word;
    sheet.amend((last) => {
      if (mark === "PERIOD" && (last.mark === "NONE" || last.mark === "COMMA"))
        return { trail: dropMarks(last.trail) + trail, mark };
      return mark === "COMMA" && last.trail === COMMA.glyph && LEADS_ON.test(last.text)
        ? { trail: "", mark: "NONE" }
        : {};
    });
    remove(span, "filler");
  }

  /** A slip leaves its opening bracket or its paragraph to the repair. */
  function passOn({ said: [{ word }], removed = NONE, doubt }: Span<W>): void {
    if (word.breakBefore === "PARAGRAPH") sheet.prepare({ break: "PARAGRAPH" });
    if (word.lead) sheet.prepare({ open: word.lead });
    for (const removal of removed) sheet.note(removal, doubt, true);
  }

  function putWord(span: Span<W>): void {
    // "Times three" touches its number, and the "by" of "three by two" does not.
    const isCount = previous?.kind === "times" && previous.said[0].form === "times" && !(earlier && isFactor(earlier));
    if (isCount && span.kind === "number") sheet.prepare({ join: "" });
    if (span.isBound || (previous?.value.type === "notation" && span.kind === "number"))
      sheet.amend(({ mark }) => (mark === "NONE" ? { holdsNext: true } : {}));
    const followsNumber = previous !== undefined && isCounted(previous);
    const isCompound = options.forms || (options.numbers && (followsNumber || isNumeric(span.kind)));
    // A letter that names a kind is no half of a compound: "hepatitis C negative".
    const followsKind =
      previous?.kind === "word" && previous.text.length === 1 && previous.text !== previous.said[0].word.text;
    const isClosed = /^(?:sum|time|date|strengths|acuity)$/.test(previous?.value.type ?? "");
    const isApart =
      isClosed ||
      followsKind ||
      span.said[0].gap ||
      span.said[0].fillers ||
      previous?.command ||
      earlier?.kind === "title" ||
      (followsNumber && isNumeric(span.kind));
    sheet.put(toWritten(span), span.rival, span.hyphen && isCompound && !isApart ? "-" : undefined);
  }

  function type(span: Span<W>, next: Span<W> | undefined): void {
    if (span.kind === "filler") dropFiller(span);
    else if (span.kind === "removed") passOn(span);
    else {
      if (span.command) obey(span, span.command, next);
      else if (span.kind === "heading") putHeading(span);
      else if (span.kind === "unit" && !(previous && isCounted(previous))) keep(span);
      else if (span.value.type === "item" && span.kind === "item") {
        listNumber = span.value.number;
        putItem(span, span.text, "break");
      } else putWord(span);
      [earlier, previous] = [previous, span];
    }
  }

  return (spans, atEnd) => {
    const queue = waiting.concat(spans);
    let i = 0;
    for (; i < queue.length; i++) {
      const isAsking = queue[i].command?.close === QUESTION.glyph;
      // "Question mark" is read by the word after it.
      if (isAsking && !atEnd && i + 2 >= queue.length) break;
      type(queue[i], isAsking ? queue.slice(i + 1, i + 3).find(({ kind }): boolean => kind !== "filler") : undefined);
    }
    waiting = queue.slice(i);
    return sheet.release(atEnd);
  };
}
