import type { Word } from "@medpunct/normalize";
import type { Span, SpokenOptions, Step } from "../types.js";
import { type Correction, INSTRUCTION, listedOnly, obeyed } from "./apply.js";
import { cueAt, type Found, isCueWord, LONGEST_CUE, mayOpenCue } from "./cues.js";
import type { Scene, Slip } from "./scene.js";
import { slipOf } from "./slips.js";
import { type Token, tokensOf } from "./tokens.js";
import { hasOpposite, slipAtFiller } from "./weak-cues.js";

/** How far back a correction is understood, in spans. */
export const FULL_REACH: number = 24;
/** Spans of a repair that are compared with its slip. */
const AHEAD = 8;
/** A slip may cross a mark that a recogniser put at a pause, so a few spans are held whatever their marks. */
const LEAST_HELD = 2;

const isSilent = ({ kind }: Span): boolean => kind === "filler" || kind === "removed";

function endsSentence({ command, said, kind }: Span): boolean {
  if (kind === "item" || kind === "heading") return true;
  if (command) return command.break !== undefined || (command.mark !== undefined && command.mark !== "COMMA");
  const { mark } = said[said.length - 1];
  return (mark === "PERIOD" || mark === "COLON") && kind !== "title" && kind !== "filler" && kind !== "removed";
}

const opensParagraph = ({ said, kind }: Span): boolean =>
  kind !== "removed" && said[0].word.breakBefore === "PARAGRAPH";

/** What stands around `spans[from..to)`. `isFromStart`: the spans go back to the start of the text. */
function sceneOf(spans: readonly Span[], from: number, to: number, isFromStart: boolean): Scene {
  const limit = Math.max(0, from - FULL_REACH);
  let end = from;
  while (end > limit && (isSilent(spans[end - 1]) || spans[end - 1].command?.close !== undefined)) end--;
  const isClosed = spans.slice(Math.max(limit, end - 1), from).some(endsSentence);
  const isBarred =
    end > limit && (spans[end - 1].command !== undefined || /^(?:item|heading)$/.test(spans[end - 1].kind));
  let start = isBarred ? end : Math.max(limit, end - 1);
  while (start > limit && !endsSentence(spans[start - 1]) && !opensParagraph(spans[start])) start--;
  let last = to;
  while (last < Math.min(spans.length, to + AHEAD) && (last === to || !endsSentence(spans[last - 1]))) last++;
  const opening = start > limit ? "mark" : start === 0 && isFromStart ? (isClosed ? "mark" : "start") : undefined;
  return { before: tokensOf(spans, start, end), after: tokensOf(spans, to, last), opening, isClosed };
}

/** Makes the step that obeys a speaker's corrections, and lists those that it cannot be sure of. */
export function createRepairer<W extends Word>({ forms, hold = FULL_REACH }: SpokenOptions): Step<Span<W>> {
  /** The last spans that were given up, those held, and those not yet looked at: cut at `held` and `next`. */
  let spans: Span<W>[] = [];
  let held = 0;
  let coming: Span<W>[] = [];
  let isFromStart = true;

  function correctionOf(
    window: readonly Span<W>[],
    { before, after }: Scene,
    slip: Slip,
    cue: Pick<Found, "from" | "to">,
  ): Correction<W> {
    const start = before[slip.from].at;
    const cut = slip.replaced ? before[slip.from + slip.replaced].at : cue.from;
    const end = after.length === 0 ? cue.to : after[(slip.replaced ?? 1) - 1].at + 1;
    const opens = after[0]?.at ?? cue.to;
    return {
      slip: window.slice(start, cut),
      tail: window.slice(cut, cue.from),
      cue: window.slice(cue.from, opens),
      repair: window.slice(opens, end),
    };
  }

  /** Deals with what opens `ahead`, if it is a cue. Returns how many of those spans it has dealt with. */
  function repair(ahead: readonly Span<W>[]): number {
    const window = [...spans.slice(-FULL_REACH - 1), ...ahead];
    const [from, offset] = [window.length - ahead.length, spans.length - window.length + ahead.length];
    const found = cueAt(window, from);
    const cue = found && (forms || found.action !== "replace") ? found : undefined;
    if (!cue && ahead[0].kind !== "filler") return 0;
    const to = cue?.to ?? from + 1;
    const scene = sceneOf(window, from, to, isFromStart && offset === 0);
    const slip = cue ? slipOf(scene, cue) : scene.isClosed ? undefined : slipAtFiller(scene);
    const start = slip ? offset + scene.before[slip.from].at : -1;
    if (!slip || start < held) {
      // With no slip in reach, the cue stays for a person to act on.
      const isListed = slip || (cue && !cue.isLiteral && !cue.isWeak && scene.before.length === 0);
      const first = ahead.slice(0, to - from + 1).findIndex((span: Span<W>): boolean => !isSilent(span));
      if (!isListed) return cue && !cue.isWeak ? keep(ahead.slice(0, to - from)) : 0;
      return keep(
        ahead
          .slice(0, Math.max(to - from, first + 1))
          .map((span, i) => (i === first ? { ...span, doubt: INSTRUCTION } : span)),
      );
    }
    const correction = correctionOf(window, scene, slip, { from, to });
    const stale = scene.before
      .slice(slip.from)
      .find(({ text }) => !scene.after.some((token: Token) => token.text === text));
    const size = correction.cue.length + correction.repair.length;
    spans.splice(
      start,
      spans.length,
      ...(slip.isSure
        ? obeyed(correction)
        : listedOnly(correction, window[(stale ?? scene.before[slip.from]).at], !slip.isBlind)),
    );
    return size;
  }

  /** A quick look, so that ordinary words need not wait for those after them. */
  function mayMarkSlip(span: Span<W>, next: Span<W> | undefined): boolean {
    if (span.kind === "filler") return true;
    if (!isCueWord(span)) return false;
    const followsValue = tokensOf(spans, Math.max(0, spans.length - 2), spans.length).some(hasOpposite);
    return mayOpenCue(span, next, followsValue);
  }

  function keep(given: readonly Span<W>[]): number {
    spans.push(...given);
    return given.length;
  }

  /** Gives up the spans that no correction can reach: those before the last sentence, and all but the last `hold`. */
  function release(out: Span<W>[]): void {
    const at = spans.length - 1 - LEAST_HELD;
    const isPassed =
      at > held && endsSentence(spans[at]) && !spans.slice(at + 1).some((span) => span.command || isSilent(span));
    for (const end = Math.max(spans.length - hold, isPassed ? at : 0); held < end; held++) out.push(spans[held]);
    if (held > 4 * FULL_REACH) {
      const drop = held - FULL_REACH - 1;
      [spans, held, isFromStart] = [spans.slice(drop), held - drop, false];
    }
  }

  return (given, atEnd) => {
    coming = coming.concat(given);
    const out: Span<W>[] = [];
    let i = 0;
    while (i < coming.length) {
      if (isCueWord(coming[i]) && !atEnd && i + 1 === coming.length) break;
      const isInQuestion = mayMarkSlip(coming[i], coming[i + 1]);
      const end = i + LONGEST_CUE + AHEAD;
      if (isInQuestion && !atEnd && end > coming.length) break;
      i += (isInQuestion && repair(coming.slice(i, end))) || keep([coming[i]]);
      release(out);
    }
    coming = coming.slice(i);
    return atEnd ? out.concat(spans.slice(held)) : out;
  };
}
