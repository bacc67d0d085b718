import type { Word } from "@medpunct/normalize";
import { isNumeric } from "./grammars/classes.js";
import { MISHEARD } from "./grammars/commands.js";
import { isLetter } from "./grammars/letters.js";
import { isDigits, isNumeral } from "./grammars/numerals.js";
import { numbersOf, type Piece } from "./grammars/values.js";
import { hyphenByRule } from "./hyphens.js";
import type { Reading, Run } from "./lattice.js";
import { isInDigits, romanOf, styled } from "./numeral-style.js";
import { beliefIn, beliefInHyphen } from "./scores/beliefs.js";
import { dictatesMarks, isLabel, literalSigns } from "./scores/commands.js";
import type { Setting } from "./scores/setting.js";
import { LETTERED } from "./tables/acronyms.js";
import { GRAMMATICAL } from "./tables/alternatives.js";
import { HOMONYMS } from "./tables/homonyms.js";
import { type Doubt, plainSpan, REMOVAL, type Said, SLIGHT_REMOVAL, type Span, type SpokenOptions } from "./types.js";

/** Training passes over most plain words, so the tagger sees hyphens too often. */
const SURE_HYPHEN = 0.78;
const NEAR_CERTAIN = 0.97;
/** No noun stands before these, or before nothing. */
const OPENS_CLAUSE = /^(?:the|he|she|it|they|we|i|there|this|no|his|her|new|)$/;
/** Titles that are as often written in full, and so stay if they came that way. */
const IN_FULL = new Set(["Professor"]);

/** A name whose case is part of it, as that of "p53" is. "Yttrium-90" may open a sentence with a capital. */
const FIXED_CASE = /[A-Z]|^(?![a-z]{5,}-).*\d|^\w{2,3}$/;
/** What a grade or a type is given of: "TIMI 3 flow". */
const GRADED_NOUN = /^(?:flow|diabetes|diabetic|murmur|sprain|tear|ulcer|spondylolisthesis|anterolisthesis|airway)$/;

export type RunOf<W extends Word> = Run<Said<W>>;

export const isHyphenated = (row: Float32Array): boolean => beliefInHyphen(row) > SURE_HYPHEN;

const joinsPrevious = ({ said, start, limit, rows }: Omit<Run, "habits">, at: number): boolean =>
  hyphenByRule(said, start + at, limit) ?? isHyphenated(rows[at]);

/** A word that is ever content goes unlisted only from a speaker who dictates marks, where nothing suggests the word. */
function doubtOfCommand({ setting, from }: Reading, { rows }: Run): Doubt | undefined {
  const phrase = setting.words.join(" ");
  if (MISHEARD.has(phrase)) return REMOVAL;
  if (!HOMONYMS.has(phrase)) return undefined;
  const belief = beliefIn(rows[from], "command");
  const { before, after } = literalSigns(setting);
  const isOften = phrase === "colon" || phrase === "period" || phrase === "bullet";
  if (!isOften) return before || after || belief < 0.5 ? REMOVAL : undefined;
  const isLikely =
    !before &&
    !after &&
    belief > NEAR_CERTAIN &&
    (OPENS_CLAUSE.test(setting.right.next) || setting.habits.commands > 0);
  if (!dictatesMarks(setting)) return isLikely ? SLIGHT_REMOVAL : REMOVAL;
  if ((phrase === "colon" && after) || belief < 0.5) return REMOVAL;
  return before || after || belief < NEAR_CERTAIN ? SLIGHT_REMOVAL : undefined;
}

/** A command's word that was kept against the tagger's belief. */
function doubtOfWord({ setting, from }: Reading, { rows }: Run, { commands }: SpokenOptions): Doubt | undefined {
  const isDoubted = commands && beliefIn(rows[from], "command") > 0.5;
  return isDoubted && setting.left.previous && !literalSigns(setting).before ? { reason: "instruction" } : undefined;
}

/** Whether the options ask for this piece to be written. */
function isAskedFor({ kind, text = "" }: Piece, { setting }: Reading, { numbers, forms }: SpokenOptions): boolean {
  if (kind === "command" || kind === "item") return true;
  const isOfClock = /^[ap]\.m\.$/.test(text) && setting.words.length > 1 && isNumeral(setting.left.previous);
  return Boolean(isNumeric(kind) || kind === "unit" || kind === "times" || isOfClock ? numbers : forms);
}

/** A letter that names a kind has a capital: hepatitis A, B and C. */
function isKind({ setting: { words, left, right } }: Reading): boolean {
  if (
    !isLetter(words[0]) ||
    (words[0] === "a" &&
      /^(?:plan|part|block|type|group|class|grade|flu|baby|protein)$/.test(left.previous) &&
      !/^(?:strep\w*|and|or|is|was|positive|negative|aortic|dissection|b|)$/.test(right.next))
  )
    return false;
  const named = left.before.findLast((word: string): boolean => !isLetter(word) && word !== "and" && word !== "or");
  const isListed = left.previous === named || words[0] !== "a";
  return named !== undefined && LETTERED.has(named) && isListed && words[0] !== "i";
}

function textOf(piece: Piece, amount: number, reading: Reading, run: Run, options: SpokenOptions): string | undefined {
  if (piece.text === undefined)
    return options.forms && isKind(reading) ? reading.setting.words[0].toUpperCase() : undefined;
  if (!isAskedFor(piece, reading, options)) return undefined;
  const roman = options.forms && piece.size === 1 && piece.kind === "number" ? romanOf(amount, reading) : undefined;
  return (
    roman ??
    (isInDigits(reading, run.rows.slice(reading.from, reading.to), options) ? styled(piece.text, reading) : undefined)
  );
}

/** An eye is named after its finding or before it. The right eye comes first, and shows which. */
const followsItsFinding = (eye: string, { left, right }: Setting): boolean =>
  (isNumeral(left.previous) || isLetter(left.previous)) &&
  (eye !== "os" || !(isNumeral(right.next) || /^(?:minus|plus)$/.test(right.next)));

/**
 * What later stages must leave alone. A small number stays with its name or its noun, so that marks cannot make a list's
 * number of it: "ASA 3", "4 chamber view".
 */
function tiesOf({ value, setting, from }: Reading, { rows }: Run): Pick<Span, "isBound" | "holdsNext" | "isCased"> {
  if (value.type === "notation") return { isCased: FIXED_CASE.test(value.name) };
  if (value.type === "grade") return { isCased: true, isBound: isLabel(setting) };
  const { left, right, words } = setting;
  if (value.type === "dioptres" || (value.type === "amount" && value.sign))
    return { isBound: left.previous === "add", holdsNext: /^(?:sph|cyl|axis)/.test(right.next) };
  if (value.type === "letters" && /^o[dsu]$/.test(value.letters))
    return { isBound: followsItsFinding(value.letters, setting) };
  if (value.type === "amount" && value.suffix === "+")
    return { holdsNext: isLetter(right.next) && !isNumeral(left.previous) };
  if (value.type !== "amount" || value.numeral.amount > 12 || words.length > 1 || isDigits(words[0])) return {};
  // After "a grade 2" its noun is still to come.
  const awaitsNoun = /^an?$/.test(left.before.at(-2) ?? "") && right.next !== "";
  if (isLabel(setting)) return { isBound: true, holdsNext: awaitsNoun || GRADED_NOUN.test(right.next) };
  if (right.next === "number" || right.next === "next") return { isBound: true };
  const isBetweenNouns =
    [left.previous, right.next].every((word) => !GRAMMATICAL.has(word) && !isNumeral(word)) && right.next !== "";
  return {
    holdsNext: isBetweenNouns && !left.subject() && beliefIn(rows[from], "item") < 0.1 && left.previous.length !== 1,
  };
}

/** The spans that write a reading, as far as the options ask for it. */
export function spansOf<W extends Word>(reading: Reading, run: RunOf<W>, options: SpokenOptions): Span<W>[] {
  const { value, pieces } = reading;
  const amounts = numbersOf(value);
  const spans: Span<W>[] = [];
  let at = reading.from;
  for (const [i, piece] of pieces.entries()) {
    const said = run.said.slice(run.start + at, run.start + at + piece.size);
    const amount = Number(amounts[i > 0 ? amounts.length - 1 : 0]);
    const text = IN_FULL.has(said[0].word.text) ? undefined : textOf(piece, amount, reading, run, options);
    if (text !== undefined)
      spans.push({ kind: piece.kind, value, said, text, hyphen: joinsPrevious(run, at), ...tiesOf(reading, run) });
    else for (const [k, one] of said.entries()) spans.push({ ...plainSpan(one, joinsPrevious(run, at + k)), value });
    at += piece.size;
  }
  if (value.type === "command") return [{ ...spans[0], command: value.command, doubt: doubtOfCommand(reading, run) }];
  if (value.type !== "word" || !HOMONYMS.has(reading.setting.words[0])) return spans;
  // Once "period pain" has been taken for a term, no mark may come into it.
  const holdsNext = options.commands && literalSigns(reading.setting).after;
  return [{ ...spans[0], holdsNext, doubt: doubtOfWord(reading, run, options) }];
}

/** Two values side by side are parted by a comma, so that nobody reads them as one. A name and its value are not. */
function needsComma(span: Span, next: Span | undefined): boolean {
  const isValue = /^(?:amount|ratio|range|change|date|time|identifier|strengths|acuity)$/.test(span.value.type);
  return (
    isValue &&
    next?.kind !== "item" &&
    /\d$/.test(span.text) &&
    /^\d/.test(next?.text ?? "") &&
    next?.said[0].gap !== "mark"
  );
}

export const withCommas = <W extends Word>(spans: readonly Span<W>[]): Span<W>[] =>
  spans.map(
    (span: Span<W>, i: number): Span<W> => (needsComma(span, spans[i + 1]) ? { ...span, isParted: true } : span),
  );

/** The spans as one text. */
export const textOfSpans = (spans: readonly Span[]): string =>
  spans
    .map(({ text, isParted }: Span): string => text + (isParted ? "," : ""))
    .filter(Boolean)
    .join(" ");
