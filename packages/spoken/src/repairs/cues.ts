import { BESIDE_CUES, CUES, type Cue } from "../tables/cues.js";
import { openingsOf } from "../tables/lists.js";
import { phraseOf, type Span } from "../types.js";
import { tokensOf } from "./tokens.js";

/** A cue with any others that go with it, as in "oh no sorry I mean": `spans[from..to)`. */
export interface Found {
  from: number;
  to: number;
  action: Cue["action"];
  isWeak: boolean;
  /** Its neighbours suit its literal sense. */
  isLiteral: boolean;
  /** It ends in "no", which may belong to what follows. */
  mayNegate: boolean;
  /** That "no" follows a sure cue, as in "sorry no". */
  endsInNo: boolean;
  /** Its words may also open an explanation: "by stable I mean". */
  mayExplain: boolean;
}

const LONGEST_PHRASE = 5;
/** The most spans in a cue, which bounds how far ahead one is looked for. */
export const LONGEST_CUE: number = 9;
const OPENING = [...CUES].flatMap(([phrase, cue]): string[] => (cue.onlyAfterCue ? [] : [phrase]));
const OPENERS = new Set([...OPENING.map((phrase: string): string => phrase.split(" ")[0]), ...BESIDE_CUES]);
const UNFINISHED = openingsOf(OPENING);
const RANK: Record<Cue["action"], number> = { replace: 0, delete: 1, word: 2, sentence: 3 };

export const isCueWord = (span: Span): boolean => span.said.length === 1 && OPENERS.has(span.said[0].form);

/** Whether a cue could open with these two spans. A weak one needs a value before it, or another cue after it. */
export function mayOpenCue(first: Span, second: Span | undefined, followsValue: boolean): boolean {
  const own = phraseOf(first);
  const pair = `${own} ${second ? phraseOf(second) : ""}`;
  if (OPENING.includes(pair) || UNFINISHED.has(pair) || (CUES.has(own) && !CUES.get(own)?.isWeak)) return true;
  const isLeadIn = CUES.has(own) || BESIDE_CUES.has(own);
  return isLeadIn && (followsValue || (second !== undefined && (isCueWord(second) || second.kind === "filler")));
}

function phraseAt(spans: readonly Span[], at: number): [Cue, number] | undefined {
  const words = spans.slice(at, at + LONGEST_PHRASE).map(phraseOf);
  for (let size = words.length; size > 0; size--) {
    const cue = CUES.get(words.slice(0, size).join(" "));
    if (cue && !spans.slice(at, at + size - 1).some(({ said }) => said[0].mark === "PERIOD")) return [cue, size];
  }
  return undefined;
}

/** The word beside a cue, unless a mark stands between them. */
const touching = (span: Span | undefined, later: Span | undefined): string =>
  span && later && later.said[0].gap !== "mark" ? phraseOf(span) : "";

/** Whether a "no" after a cue opens the repair, as in "scratch that, no drain", and is not more cue: "left, sorry, no, right". */
function opensRepair(spans: readonly Span[], from: number, at: number): boolean {
  if (phraseOf(spans[at]) !== "no" || phraseAt(spans, at + 1) || spans[at].said[0].mark === "COMMA") return false;
  const [[slip], [next]] = [tokensOf(spans, Math.max(0, from - 1), from), tokensOf(spans, at + 1, at + 2)];
  const isSwap = slip && next && slip.text !== next.text && slip.group !== undefined && slip.group === next.group;
  return !isSwap && !/^(?:number|article|pronoun)$/.test(next?.group ?? "");
}

/** The cue that opens at `from`, if one does. */
export function cueAt(spans: readonly Span[], from: number): Found | undefined {
  const parts: { cue: Cue; from: number; to: number }[] = [];
  for (let at = from; at < Math.min(spans.length, from + LONGEST_CUE); ) {
    const [cue, size = 1] = phraseAt(spans, at) ?? [];
    const isSure = parts.some((part) => !part.cue.isWeak);
    const isRepair = isSure && size === 1 && opensRepair(spans, from, at);
    if (cue?.onlyAfterCue && !isSure) break;
    if (isRepair || (!cue && spans[at].kind !== "filler" && !BESIDE_CUES.has(phraseOf(spans[at])))) break;
    if (cue) parts.push({ cue, from: at, to: at + size });
    at += size;
  }
  const strong = parts.filter(({ cue }): boolean => !cue.isWeak);
  const [first, last] = [strong[0] ?? parts[0], parts.at(-1)];
  if (!first || !last) return undefined;
  const before = first.from === from ? touching(spans[from - 1], spans[from]) : "";
  const after = touching(spans[last.to], spans[last.to]);
  return {
    from,
    to: last.to,
    action: parts.reduce(
      (most: Cue["action"], { cue }) => (RANK[cue.action] > RANK[most] ? cue.action : most),
      "replace",
    ),
    isWeak: strong.length === 0,
    mayNegate: phraseOf(spans[last.to - 1]) === "no" && last.to === from + 1,
    endsInNo: phraseOf(spans[last.to - 1]) === "no" && strong.length > 0 && last.cue.isWeak === true && after !== "",
    mayExplain: parts.every(({ cue }): boolean => cue.mayExplain === true || cue.isWeak === true),
    isLiteral:
      strong.length < 2 && (first.cue.literalBefore?.has(before) || last.cue.literalAfter?.has(after)) === true,
  };
}
