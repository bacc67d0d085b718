import type { Word } from "@medpunct/normalize";
import { INSTRUCTION, removalOf, vanished } from "./repairs/apply.js";
import { ASIDES, type Aside } from "./tables/asides.js";
import { openingsOf } from "./tables/lists.js";
import { type Doubt, phraseOf, REMOVAL, SLIGHT_REMOVAL, type Span, type Step } from "./types.js";

const UNFINISHED = openingsOf(ASIDES.keys());
/** After these, such words are part of a sentence: "at the end of the report", "she works as a typist". */
const IN_A_SENTENCE =
  /^(?:the|at|an?|as|by|until|to|our|my|her|his|their|retired|former|medical|legal|will|would|not|can|may)$/;
const OBJECT = /^(?:her|him|them|the|to|if|how|what)$/;
/** Spans that are looked at after a phrase: it may be followed by a dictated stop and nothing else. */
const AFTER = 2;

/** The longest phrase at `at`, and the end of the spans that had to be looked at to know it. */
function matchAt(spans: readonly Span[], at: number): { kind?: Aside; size: number; seen: number } {
  let [phrase, size, end] = [phraseOf(spans[at]), 0, at + 1];
  let kind: Aside | undefined;
  for (; ; end++) {
    if (ASIDES.has(phrase)) [kind, size] = [ASIDES.get(phrase), end - at];
    if (!UNFINISHED.has(phrase)) break;
    if (end === spans.length) return { kind, size, seen: end + 1 };
    phrase += ` ${phraseOf(spans[end])}`;
  }
  return { kind, size, seen: kind ? Math.max(end, at + size + AFTER) : end };
}

/** A name that is spelled out for the typist: "that's n g u y e n". */
function spellingAt(spans: readonly Span[], at: number): ReturnType<typeof matchAt> | undefined {
  if (!/^(?:that's|spelled|spelt)$/.test(spans[at].said[0].form)) return undefined;
  const size = /^spel/.test(spans[at + 1]?.said[0].form ?? "") ? 3 : 2;
  const last = spans[at + size - 1];
  if (!last) return { size: 0, seen: at + size };
  return last.value.type === "letters" && last.said.length > 3
    ? { kind: "spelling", size, seen: at + size }
    : undefined;
}

/** Makes the step that drops a dictation's closing words, and lists what is said to the typist or while thinking. */
export function createAsides<W extends Word>(): Step<Span<W>> {
  let coming: Span<W>[] = [];
  let previous: Span<W> | undefined;

  /** What is written for a phrase. `after` holds the spans that follow it. */
  function write(kind: Aside, spans: Span<W>[], after: readonly Span<W>[]): Span<W>[] {
    const drop = (doubt?: Doubt): Span<W>[] => [vanished(spans[0], removalOf(spans, "command"), doubt)];
    const isInSentence = previous && spans[0].said[0].gap !== "mark" && IN_A_SENTENCE.test(phraseOf(previous));
    const isLast = after.length < AFTER && after.every(({ command, kind: own }) => command || own === "filler");
    if (kind === "stall" && (previous?.kind === "filler" || after[0]?.kind === "filler")) return drop(REMOVAL);
    if (
      isInSentence ||
      (kind === "stall" &&
        (/^(?:one|just)/.test(phraseOf(spans[0])) || OBJECT.test(after[0] ? phraseOf(after[0]) : "")))
    )
      return spans;
    if (kind === "spelling" && previous && spans.at(-1)?.text.toLowerCase() === phraseOf(previous))
      return drop(SLIGHT_REMOVAL);
    if (kind === "closing") return drop(isLast ? undefined : SLIGHT_REMOVAL);
    if (kind === "last words") return isLast ? drop(SLIGHT_REMOVAL) : spans;
    return [{ ...spans[0], doubt: INSTRUCTION }, ...spans.slice(1)];
  }

  return (given, atEnd) => {
    coming = coming.concat(given);
    const out: Span<W>[] = [];
    let i = 0;
    while (i < coming.length) {
      const { kind, size, seen } = spellingAt(coming, i) ?? matchAt(coming, i);
      if (!atEnd && seen > coming.length) break;
      if (kind) out.push(...write(kind, coming.slice(i, i + size), coming.slice(i + size, i + size + AFTER)));
      else out.push(coming[i]);
      i += size || 1;
      previous = coming[i - 1];
    }
    coming = coming.slice(i);
    return out;
  };
}
