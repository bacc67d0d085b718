import { SUBJECTS } from "../tables/alternatives.js";
import { type Alignment, alignments, REACH, SURE } from "./alignment.js";
import type { Found } from "./cues.js";
import { fitted, inPlace, LONGEST_SENTENCE, lastSentence, nearestOfKind, phraseStart } from "./extents.js";
import type { Scene, Slip } from "./scene.js";
import { isValue, likeness, type Token } from "./tokens.js";
import { slipAtWeakCue } from "./weak-cues.js";

/** How far the best extent must lead a shorter one. */
const LEAD = 0.45;
/** A sentence this short is taken back whole by "scratch that", whatever follows. */
const SHORT = 4;
/** The most words in a term that a speaker stops to explain. */
const LONGEST_TERM = 3;

function byAlignment(scene: Scene, cue: Found, [best, ...others]: Alignment[]): Slip {
  const slip = fitted(scene, best.from, cue);
  const rival = others.find(({ from }) => fitted(scene, from, cue).from !== slip.from);
  // Only a repair that starts its clause again may drop a drug or a value unsaid.
  const isRestart = scene.before[best.from].text === scene.after[0].text;
  const groups = scene.after.map(({ group }: Token) => group);
  const losesValue = scene.before
    .slice(best.from)
    .some((token) => (isValue(token) || token.group === "drug") && !groups.includes(token.group));
  if (losesValue && !isRestart && cue.action === "replace") return { ...slip, isSure: false };
  return {
    ...slip,
    isSure: slip.isSure && (rival === undefined || best.score - rival.score >= LEAD || rival.from < best.from),
  };
}

/** Whether "scratch that" is followed by a new sentence, or follows one too short to have parts. */
function startsAgain({ before, after, opening }: Scene): boolean {
  const [first] = after;
  if (!first || SUBJECTS.has(first.text) || first.group === "order" || first.text === "no" || first.text === "the")
    return true;
  const isOnePhrase = before.length <= SHORT && phraseStart(before, before.length - 1) === 0;
  return (
    opening !== undefined && (isOnePhrase || (before[0].text === "no" && before.length <= SHORT && before.length > 2))
  );
}

/** With nothing alike, a repair of one unknown word for another is sure only if that word stands alone. */
function byDefault(scene: Scene, cue: Found, best: Alignment | undefined): Slip {
  const { before, after, opening } = scene;
  const last = before.length - 1;
  if (cue.action === "delete" && startsAgain(scene)) {
    const { from, isSure } = lastSentence(scene, undefined);
    return { from, isSure: isSure && before.length - from <= (opening === "mark" || from > 0 ? REACH : 2 * SHORT) };
  }
  if (after.length === 0) return { from: last, isSure: false, isBlind: true };
  const start = phraseStart(before, last);
  const isAlone =
    start === last || before.slice(start, last).every(({ group }) => group !== undefined && group !== "body");
  const isAlike = likeness(before[last], after[0]) > 0;
  if (isAlike && isAlone) return fitted(scene, last, cue);
  if (best && best.score > 0.5) return { from: best.from, isSure: false };
  return { from: isAlike ? start : last, isSure: false, isBlind: !isAlike };
}

/** Whether the words before "I mean" quote a term: "by stable", "when I say mild". "Seen by the nurse" quotes none. */
function quotesTerm({ before }: Scene): boolean {
  const at = before.findLastIndex(({ text }: Token): boolean => text === "by" || text === "say");
  const term = before.slice(at + 1);
  if (at < 0 || term.length > LONGEST_TERM || term.some(isValue)) return false;
  const lead = before[at - 1]?.text ?? "";
  if (before[at].text === "say") return lead === "i";
  const isSaidBefore = before.slice(0, at).some(({ text }: Token): boolean => text === term.at(-1)?.text);
  return isSaidBefore || /^(?:and|but|)$/.test(lead);
}

/** In "mild sorry no severe stenosis" the "no" may be more cue, or may deny the finding. */
const mayDeny = ({ after: [first, second] }: Scene): boolean =>
  /^(?:degree|course|result)$/.test(first?.group ?? "") && second !== undefined && !second.isGrammatical;

/** What a cue takes back. Undefined if its words are no cue here. */
export function slipOf(scene: Scene, cue: Found): Slip | undefined {
  const isExplained = cue.mayExplain && !cue.isWeak && quotesTerm(scene);
  const slip = likeliestSlip(scene, isExplained ? { ...cue, isLiteral: true } : cue);
  return slip && (isExplained || (cue.endsInNo && mayDeny(scene))) ? { ...slip, isSure: false } : slip;
}

function likeliestSlip(scene: Scene, cue: Found): Slip | undefined {
  const { before, after, isClosed, opening } = scene;
  if (before.length === 0) return undefined;
  if (cue.isWeak && cue.action === "replace") return cue.isLiteral ? undefined : slipAtWeakCue(scene, cue.mayNegate);
  const ranked = alignments(scene, REACH);
  const [best] = ranked;
  const isClose =
    best !== undefined && best.score >= 2.4 && best.opening >= 2.4 && before[best.from].text !== after[0].text;
  const isEchoed = best !== undefined && best.score >= 5 && best.opening >= 1.8;
  if (cue.isLiteral && !isEchoed)
    return isClose && before.length - best.from <= 2 && !cue.isWeak ? { from: best.from, isSure: false } : undefined;
  if (cue.action === "word") return { from: before.length - 1, isSure: true };
  if (cue.action === "sentence") return lastSentence(scene, best);
  if (before.at(-1)?.hasParts && after[0]?.amount !== undefined && (after[0].role ?? "level") === "level" && !isClosed)
    return { from: before.length - 1, isSure: true };
  // A repair that picks up at the same word needs little else in common with a short slip.
  const isRestart = best !== undefined && before[best.from].text === after[0].text && before.length - best.from <= 4;
  const isAligned = best !== undefined && best.score >= (isRestart ? SURE - 1.1 : SURE);
  // Whisper ends a sentence at any pause, so a few words that replace a few are still only that.
  if (isClosed && cue.action === "delete" && !(isClose && after[0].group !== "order"))
    return { from: 0, isSure: opening !== undefined && before.length <= LONGEST_SENTENCE };
  if (isAligned) return inPlace(scene, best.from, cue) ?? byAlignment(scene, cue, ranked);
  const slip = nearestOfKind(scene, cue) ?? byDefault(scene, cue, best);
  return cue.isWeak ? { ...slip, isSure: false } : slip;
}
