import type { Word } from "@medpunct/normalize";
import { isNumeric } from "./grammars/index.js";
import { cardinal, digitString, inHalves, isNumeral, ordinal, quantity, type Words } from "./grammars/numerals.js";
import { fitUnits, matchEnds } from "./numeral-style.js";
import { leave, type Run, settingOf } from "./run.js";
import { isFrequency, isRate, isUndatedYear, type Setting, secondReading } from "./second-readings.js";
import { type Doubt, formsOf, plainSpan, type Span, type SpokenOptions } from "./types.js";

/** The tagger's doubt about where a number starts is listed from this probability on. */
const UNSURE = 0.1;

/** Whether a word left beside a written number is a piece of it: "point" before a digit, a lone "hundred", "and a half". */
function isLeftOver({ before, words, after }: Setting): boolean {
  const [previous = "", next = ""] = [before[before.length - 1], after[0]];
  const isHalved = after.slice(0, 3).join(" ") === "and a half" || /^and (?:a|one|three) quarter/.test(after.join(" "));
  const isCut =
    /^(?:hundred|thousand)$/.test(next) ||
    (next === "million" && !words.includes("point") && after[1] !== "units") ||
    (next === "point" && isNumeral(after[1]));
  return isHalved || isCut || (isNumeral(words[0]) && /^(?:point|oh|nought|naught|hundred|thousand)$/.test(previous));
}

/** A phrase is written whole or left whole. */
function keepWhole<W extends Word>(run: Run<W>): Span<W>[] {
  const spans = [...run.spans];
  const isPiece = (span?: Span<W>): boolean =>
    span !== undefined && (isNumeric(span.kind) || isNumeral(span.said[0].form));
  for (let i = 0; i < spans.length; i++) {
    if (!isNumeric(spans[i].kind)) continue;
    const setting = settingOf(run, spans, i);
    const near = {
      ...setting,
      before: spans[i - 1]?.kind === "word" ? setting.before : [],
      after: spans[i + 1]?.kind === "word" || !spans[i + 1] ? setting.after : [],
    };
    const isStranded =
      spans[i + 1]?.kind === "word" && setting.after[0] === "point" && isNumeric(spans[i + 2]?.kind ?? "");
    if (!isLeftOver(near) && !isStranded) continue;
    let [from, to] = [i, i + 1];
    while (isPiece(spans[from - 1])) from--;
    while (isPiece(spans[to])) to++;
    const other = quantity(settingOf(run, spans, from, to).words);
    spans.splice(from, to - from, ...leave(spans.slice(from, to), { reason: "number", other }));
  }
  return spans;
}

/** "Eight two daily" may be a tablet of 8/2. */
const strengthsOf = (first: string, after: Words): string | undefined =>
  isFrequency(after.slice(1)) && cardinal(after.slice(0, 1)) ? `${first}/${cardinal(after.slice(0, 1))}` : undefined;

function numeralsOpening(words: Words): Words {
  const end = words.findIndex((word: string): boolean => !isNumeral(word));
  return end < 0 ? words : words.slice(0, end);
}

/** The tagger's own second choice: the number cut in two, or joined to the one before it. */
function otherCut<W extends Word>(run: Run<W>, spans: readonly Span<W>[], i: number): string | undefined {
  const { said, kind, text } = spans[i];
  // Nothing in "eight ten" or "twenty fourteen" says that it is one number.
  const unsure = inHalves(formsOf(said)) !== undefined && cardinal(formsOf(said)) === undefined ? UNSURE / 10 : UNSURE;
  const isLoose = kind === "number" && isUndatedYear(settingOf(run, spans, i));
  const isAge = said.length === 2 && /^years? old/.test(settingOf(run, spans, i).after.join(" ")) && Number(text) < 100;
  for (let at = 1; at < said.length && !isAge; at++) {
    const halves = [said.slice(0, at), said.slice(at)].map((half) => quantity(formsOf(half)));
    if ((isLoose || run.inside(said[at]) < 1 - unsure) && halves[0] && halves[1]) return halves.join(", ");
  }
  // "Respirations twenty ninety eight percent", "l five forty m m", "number twenty twenty".
  const digits = formsOf(said).filter(isNumeral);
  const signed = /\d{3}%$|^[A-Z]+\d{3}|^(#)\d{4}$/.exec(text);
  if (signed && cardinal(digits) === undefined && inHalves(digits) !== undefined)
    return `${signed[1] ?? ""}${cardinal(digits.slice(0, 1))}, ${quantity(digits.slice(1))}`;
  // Three digits said one by one are too few for an identifier, and may be three values.
  if (kind === "number" && /^[1-9]{3}$/.test(digitString(formsOf(said)) ?? "")) return [...text].join(", ");
  // The letter may be all that was meant.
  if (kind === "suture" && said.at(-1)?.form === "o") return text.replace(/-0$/, " O");
  const { before, words, after } = settingOf(run, spans, i);
  // A list's number may have another after it, but three in a row are more likely one code.
  if (spans[i - 1]?.kind === "item" && kind !== "item" && run.inside(said[0]) < UNSURE && !isNumeral(after[0]))
    return undefined;
  const tail = before.slice(before.findLastIndex((word: string): boolean => !isNumeral(word)) + 1);
  const head = numeralsOpening(words);
  const goesOn = head.length === words.length ? numeralsOpening(after) : [];
  if (tail.length === 0 || head.length === 0) return undefined;
  // Two numbers side by side may also be the strengths of one tablet.
  const strengths = kind === "number" && spans[i - 1]?.kind === "number" ? `${spans[i - 1].text}/${text}` : undefined;
  return quantity([...tail, ...head]) ?? quantity([...tail, ...head, ...goesOn]) ?? strengths;
}

/** With no word or mark between two numbers, only the tagger says where one ends. A list's number is its own. */
function touchesNumber<W extends Word>(run: Run<W>, spans: readonly Span<W>[], i: number): boolean {
  const { before, words, after } = settingOf(run, spans, i);
  // "Twenty first" and "a hundred and forty" are each one number, wherever the tagger cut them.
  const isCut = (left: Words, right: Words): boolean =>
    ordinal([left.at(-1) ?? "", right[0] ?? ""]) !== undefined ||
    (left.slice(-2).join(" ") === "hundred and" && isNumeral(right[0])) ||
    (left.at(-1) === "hundred" && right[0] === "and" && isNumeral(right[1]));
  const endsInFraction = words.length > 1 && /^(?:half|thirds?|quarters?)$/.test(after[0] ?? "");
  if (isCut(before, words) || isCut(words, after) || endsInFraction) return true;
  const isValue = (at: number): boolean => !/^(?:item|day)$/.test(spans[at]?.kind ?? "");
  const isSide = (own?: string, other?: string): boolean => isNumeral(own) && isNumeral(other) && other !== "million";
  return (
    isValue(i) &&
    ((isSide(words[0], before.at(-1)) && isValue(i - 1)) || (isSide(words.at(-1), after[0]) && isValue(i + 1)))
  );
}

/** "One forty" is 140 or 1:40, and the tagger cannot always tell. */
const isOfUnsureKind = ({ kind, said, belief }: Span): boolean =>
  kind !== "item" &&
  belief < 0.6 &&
  said.length > 1 &&
  said.every(({ form }) => isNumeral(form)) &&
  !cardinal(formsOf(said));

const holdsNumber = (span?: Span): boolean => span !== undefined && (isNumeric(span.kind) || span.kind === "item");

/** Lists each number that has a second reading, and leaves it in words where that reading is as likely. */
function weighReadings<W extends Word>(run: Run<W>, given: readonly Span<W>[], { forms }: SpokenOptions): Span<W>[] {
  const spans = [...given];
  for (let i = 0; i < spans.length; i++) {
    const span = spans[i];
    if (!holdsNumber(span)) continue;
    const { before, words, after } = settingOf(run, spans, i);
    if (span.kind === "ratio" && isRate(words, after)) {
      const at = words.indexOf("over");
      const side = (from: number, to?: number): Span<W> => ({
        ...span,
        kind: "number",
        said: span.said.slice(from, to),
        text: span.text.split("/")[from > 0 ? 1 : 0],
      });
      spans.splice(i, 1, side(0, at), plainSpan(span.said[at]), {
        ...side(at + 1),
        doubt: { reason: "number", other: span.text },
      });
      i--;
      continue;
    }
    // "Five twenty daily" gives two strengths and no time of day.
    if (span.kind === "time" && isFrequency(after) && /^\d+:[1-9]\d$/.test(span.text)) {
      spans.splice(i, 1, ...leave([span], { reason: "number", other: span.text.replace(":", "/") }));
      continue;
    }
    // The last number of a ratio, a range or a code is the one that can run into the next.
    const cut =
      span.kind === "number" && quantity(words)
        ? 0
        : words.findLastIndex((word: string): boolean => !isNumeral(word)) + 1;
    const reading =
      span.kind === "date"
        ? undefined
        : secondReading({ before: [...before, ...words.slice(0, cut)], words: words.slice(cut), after }, cut > 0);
    if (reading && (reading.isEven || !forms)) {
      let from = i;
      for (let reach = (reading.reach ?? 0) - cut; reach > 0 && from > 0; reach -= spans[from].said.length) from--;
      spans.splice(
        from,
        i + 1 - from,
        ...leave(spans.slice(from, i + 1), {
          reason: "number",
          other: reading.reach ? reading.other : `${span.text}, or ${reading.other}`,
        }),
      );
      continue;
    }
    // "Twenty three times a day", where the tagger wrote only the twenty.
    const joined =
      spans[i + 1]?.kind === "word" && span.kind === "number" && isNumeral(after[0]) && after[0] !== "million"
        ? (quantity([...words, after[0]]) ?? strengthsOf(span.text, after))
        : undefined;
    if (joined) {
      const doubt: Doubt = { reason: "number", other: joined };
      spans.splice(i, 1, ...(forms ? [{ ...span, doubt }] : leave([span], doubt)));
      continue;
    }
    const other = reading?.other ?? otherCut(run, spans, i);
    if (!other && !span.doubt && (isOfUnsureKind(span) || touchesNumber(run, spans, i)))
      spans[i] = { ...span, doubt: { reason: "number" } };
    if (!other) continue;
    const isJoined = !reading && !other.includes(", ");
    spans[i] = { ...span, doubt: { reason: "number", other, fits: cut === 0 && !isJoined } };
    if (isJoined && holdsNumber(spans[i - 1]))
      spans[i - 1] = { ...spans[i - 1], doubt: spans[i - 1].doubt ?? { reason: "number", other } };
  }
  return spans;
}

/** Holds the tagger's numbers to the promises: whole or not at all, and no second reading unlisted. */
export function checkNumbers<W extends Word>(run: Run<W>, options: SpokenOptions): Span<W>[] {
  return matchEnds(run, fitUnits(run, weighReadings(run, keepWhole(run), options), options), options);
}
