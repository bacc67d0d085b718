import type { Word } from "@medpunct/normalize";
import { type Command, MISHEARD } from "./grammars/commands.js";
import { monthOf } from "./grammars/dates.js";
import { GRAMMARS, isNumeric, type SpanClass } from "./grammars/index.js";
import { cardinal } from "./grammars/numerals.js";
import { endsQuestion } from "./question-mark.js";
import { scratchedCount } from "./scratch.js";
import { createSheet } from "./sheet.js";
import { phraseOf } from "./spans.js";
import {
  type Doubt,
  formsOf,
  plainSpan,
  type Removal,
  type Said,
  type Span,
  type SpokenOptions,
  type Written,
} from "./types.js";

/** A removal that the tagger believes in less than this is listed. */
const NEAR_CERTAIN = 0.97;
const REMOVAL: Doubt = { reason: "removal" };
/** A comma after one of these is there only because the speaker hesitated. */
const LEADS_ON = /^(?:an?|the|his|is|was|are|were|has|had|have|of|with|for|to|in|at|and|or|but)$/;
/** The "plus" of a Gleason score adds two grades, and is not the sign of one. */
const OPEN_SUM = /gleason.* [1-5]\+$/;
const LONGEST_ITEM = 40;
const NONE: readonly never[] = [];

const wordsOf = <W extends Word>({ said }: Span<W>): W[] => said.map(({ word }: Said<W>): W => word);

function toWritten<W extends Word>(span: Span<W>): Written<W> {
  const { kind, text, doubt } = span;
  const from = wordsOf(span);
  const [{ start, lead, breakBefore }, { end, trail, mark }] = [from[0], from[from.length - 1]];
  const how =
    kind === "term" || kind === "normal" ? kind : from.length === 1 && text === from[0].text ? "kept" : "rewritten";
  const word: Written<W> = { text, start, end, lead, trail, mark, breakBefore, from, removed: NONE, how, doubt };
  if (how === "kept") return word;
  if (kind === "normal") return { ...word, text: text.replace(/\.$/, ""), trail: ".", mark: "PERIOD" };
  return text.endsWith(".") && trail.startsWith(".")
    ? { ...word, trail: trail.slice(1), mark: kind === "title" ? "NONE" : mark }
    : word;
}

/** Makes a function from spans to written words: it obeys commands, joins hyphens, and keeps track of what it removes. */
export function createTypist<W extends Word>(
  options: SpokenOptions,
): (spans: readonly Span<W>[], atEnd: boolean) => Written<W>[] {
  const sheet = createSheet<W>();
  const hold = Math.max(options.dateOrder && !options.commands ? 3 : 1, options.hold ?? 24);
  let waiting: readonly Span<W>[] = [];
  let previous: Span<W> | undefined;
  let listNumber = 0;
  /** Spans since an item was opened by a bare number, as in "two hypertension". */
  let sinceBareItem = Number.POSITIVE_INFINITY;

  const recentText = (count: number): string =>
    sheet.held
      .slice(-count)
      .map((word, i, all): string => word.text.toLowerCase() + (i < all.length - 1 ? word.trail : ""))
      .join(" ");

  const keep = (span: Span<W>, doubt?: Doubt): void => {
    for (const said of span.said) sheet.put(toWritten({ ...plainSpan(said), doubt }));
  };

  function remove(
    span: Span<W>,
    reason: Removal["reason"],
    forward?: boolean,
    doubt: Doubt | undefined = span.belief < NEAR_CERTAIN ? REMOVAL : undefined,
  ): void {
    if (span.said[0].word.breakBefore === "PARAGRAPH") sheet.prepare({ break: "PARAGRAPH" });
    sheet.note({ words: wordsOf(span), reason }, doubt, forward);
  }

  function close({ close: text = "", mark }: Command): void {
    sheet.amend((last) => {
      if (!mark)
        return { trail: last.trail.replace(/,$/, "") + text, mark: last.mark === "COMMA" ? "NONE" : last.mark };
      if (previous?.kind === "heading" || previous?.kind === "item" || previous?.command?.nextNumber) return {};
      const trail = last.trail.replace(/[.,:;?!]+$/, "");
      return { trail: text === "." && !trail && last.text.endsWith(".") ? "" : trail + text, mark };
    });
    if (mark === "COLON") listNumber = 0;
  }

  function putItem(span: Span<W>, text: string, command: Written["command"]): void {
    const label = text ? ({ trail: ".", mark: "PERIOD" } as const) : ({ trail: "-", mark: "NONE" } as const);
    sheet.prepare({ break: "LINE" });
    sheet.put({
      ...toWritten(span),
      ...label,
      text,
      lead: "",
      how: "rewritten",
      command,
      doubt: span.doubt ?? (span.kind === "command" && span.belief < NEAR_CERTAIN ? REMOVAL : undefined),
    });
  }

  function scratch(span: Span<W>, coming: readonly Span<W>[]): void {
    const count = scratchedCount(
      sheet.held,
      sheet.isFromStart(),
      coming.map(({ text }: Span<W>): string => text.toLowerCase()),
    );
    if (count === undefined) {
      keep(span, { reason: "removal", other: "the words before it, deleted" });
      return;
    }
    const taken = sheet
      .takeBack(count)
      .flatMap(({ from, removed }) => [...from, ...removed.flatMap(({ words }) => words)]);
    sheet.note({ words: taken.sort((a, b) => a.start - b.start), reason: "scratched" }, REMOVAL, true);
    remove(span, "command", true, REMOVAL);
  }

  /** "Question mark" before a finding means "possible". */
  function query(span: Span<W>, next: Span<W> | undefined): void {
    if (next && !next.command) {
      sheet.prepare({ open: "?" });
      remove(span, "command", true, REMOVAL);
    } else keep(span);
  }

  function punctuate(span: Span<W>, command: Command): void {
    if (command.close) close(command);
    remove(span, "command", command.open !== undefined, MISHEARD.has(phraseOf(span)) ? REMOVAL : undefined);
    sheet.prepare(command);
    if (command.heading) listNumber = 0;
  }

  function obey(span: Span<W>, command: Command, coming: readonly Span<W>[]): void {
    const [next] = coming;
    if (command.scratch) scratch(span, coming);
    else if (command.nextNumber) putItem(span, String(++listNumber), "number");
    else if (command.bullet || (command.join === "-" && sheet.opensLine())) putItem(span, "", "break");
    else if (command.close === "?" && !endsQuestion(sheet.held, next?.command ? undefined : next?.said[0].form))
      query(span, next);
    else punctuate(span, command);
  }

  function putHeading(span: Span<W>): void {
    sheet.prepare({ break: "PARAGRAPH" });
    span.said.forEach((said: Said<W>, i: number): void => {
      sheet.put({
        ...toWritten(plainSpan(said)),
        lead: "",
        ...(i === span.said.length - 1 && { trail: ":", mark: "COLON" }),
      });
    });
    listNumber = 0;
  }

  /** Puts a day and its month in the style's order, once the second of them has come. */
  function orderDate(): void {
    const text = recentText(4);
    const found =
      /(?:^| )((?:the )?(\d\d?)(?:st|nd|rd|th) (?:of )?([a-z]+))$/.exec(text) ??
      /(?:^| )(([a-z]+) (?:the )?(\d\d?)(?:st|nd|rd|th)?)$/.exec(text);
    const [day, month] = found?.slice(2).sort() ?? [];
    if (
      !found ||
      !monthOf(month) ||
      Number(day) > 31 ||
      !(monthOf(previous?.said[0].form) || /^(?:day|rank)$/.test(previous?.kind ?? ""))
    )
      return;
    const taken = sheet.takeBack(found[1].split(" ").length);
    const parts = options.dateOrder === "day-first" ? [day, monthOf(month)] : [monthOf(month), day];
    const { end, trail, mark } = taken[taken.length - 1];
    sheet.put({
      ...taken[0],
      text: parts.join(" "),
      end,
      trail,
      mark,
      how: "rewritten",
      from: taken.flatMap(({ from }) => from),
      removed: taken.flatMap(({ removed }) => removed),
      doubt: taken.find(({ doubt }) => doubt)?.doubt,
    });
  }

  /** In such a list, the last word of "point five two" may be the next item's number. */
  function mayEndInItem({ kind, said }: Span<W>): boolean {
    if (sinceBareItem > LONGEST_ITEM || !isNumeric(kind) || said.length < 2) return false;
    const forms = formsOf(said);
    return (
      cardinal(forms.slice(-1)) === listNumber + 1 && GRAMMARS[kind as SpanClass](forms.slice(0, -1)) !== undefined
    );
  }

  function type(span: Span<W>, coming: () => readonly Span<W>[]): void {
    sinceBareItem++;
    const value = span.kind === "item" ? Number(span.text) : undefined;
    if (span.command) obey(span, span.command, coming());
    else if (span.kind === "heading") putHeading(span);
    else if (span.kind === "filler") {
      const { trail, mark } = span.said[0].word;
      if (mark === "PERIOD")
        sheet.amend((last) =>
          last.mark === "NONE" || last.mark === "COMMA" ? { trail: last.trail.replace(/,$/, "") + trail, mark } : {},
        );
      if (mark === "COMMA")
        sheet.amend((last) =>
          last.trail === "," && LEADS_ON.test(last.text) ? { trail: "", mark: "NONE" as const } : {},
        );
      remove(span, "filler");
    } else if (value !== undefined) {
      const isNamed = span.said[0].form === "number";
      // A list may skip a number, but none opens with "twelve lead".
      const isSure = span.belief > NEAR_CERTAIN && (isNamed || value <= listNumber + 3);
      if (!isNamed && !options.numbers) keep(span);
      else if (value === 1 || value === listNumber + 1 || isSure) putItem(span, span.text, "break");
      else sheet.put(toWritten({ ...span, text: isNamed ? `#${span.text}` : span.text }));
      listNumber = value;
      if (!isNamed) sinceBareItem = 0;
    } else {
      // "Times three" touches its number, and the "by" of "three by two" does not.
      if (
        previous?.kind === "times" &&
        previous.said[0].form === "times" &&
        span.kind === "number" &&
        !/\d/.test(sheet.held.at(-2)?.text ?? "")
      )
        sheet.prepare({ join: "" });
      if (/^[1-5]$/.test(span.text) && OPEN_SUM.test(recentText(4))) sheet.prepare({ join: "" });
      const isCompound = options.forms || (options.numbers && /\d/.test(span.text + sheet.held.at(-1)?.text));
      sheet.put(
        toWritten(mayEndInItem(span) ? { ...span, doubt: span.doubt ?? { reason: "number" } } : span),
        span.hyphen &&
          isCompound &&
          !span.said[0].gap &&
          !(isNumeric(span.kind) && /\d$/.test(sheet.held.at(-1)?.text ?? ""))
          ? "-"
          : undefined,
      );
    }
    if (span.kind !== "filler") previous = span;
    if (options.dateOrder && options.numbers && !span.command) orderDate();
  }

  return (spans, atEnd) => {
    const queue = waiting.concat(spans);
    const written: Written<W>[] = [];
    let i = 0;
    for (; i < queue.length; i++) {
      const { command } = queue[i];
      // These two are read by the words after them.
      if ((command?.scratch || command?.close === "?") && !atEnd && i + 2 >= queue.length) break;
      const at = i;
      type(queue[i], () => queue.slice(at + 1, at + 3).filter(({ kind }): boolean => kind !== "filler"));
      if (sheet.held.length > hold) written.push(...sheet.release(hold));
    }
    waiting = queue.slice(i);
    return atEnd ? written.concat(sheet.release(0)) : written;
  };
}
