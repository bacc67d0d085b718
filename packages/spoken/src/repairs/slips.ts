import { NEGATIONS, SUBJECTS } from "../tables/alternatives.js";
import type { Found } from "./cues.js";
import { isValue, isVariant, likeness, type Token } from "./tokens.js";

/** The words on each side of a cue. */
export interface Scene {
  /** Back to the start of the sentence, or as far as a correction may reach. */
  before: readonly Token[];
  after: readonly Token[];
  /** What the words before open with: a mark that was dictated or came with the text, the text's start, or neither. */
  opening: "mark" | "start" | undefined;
  /** A sentence ended just before the cue. */
  isClosed: boolean;
}

/** What a correction takes back: `before[from..]`. */
export interface Slip {
  from: number;
  /** Otherwise it is only the likeliest extent, and nothing is removed. */
  isSure: boolean;
  /** Nothing shows its extent, so no correction is offered. */
  isBlind?: boolean;
  /** The repair stands for this many of its tokens, and the rest stay: "ten milligrams [of morphine] sorry five milligrams". */
  replaced?: number;
}

interface Alignment {
  from: number;
  score: number;
  /** How alike the first tokens of the slip and the repair are. */
  opening: number;
}

/** The most tokens in a slip that only its repair shows the extent of. */
const REACH = 12;
const [DROPPED, ADDED, UNKNOWN] = [-0.5, -0.7, -0.1];
/** Slips are short, so each further token must earn its place. */
const LONGER = -0.25;
/** A longer stretch between two marks may be several sentences, of which the speaker marked only some. */
const LONGEST_SENTENCE = 20;
/** An alignment is trusted from this score on, if it leads the next by `LEAD`. */
const SURE = 1.7;
const LEAD = 0.45;
const LONGEST_TAIL = 5;

const isUnit = ({ group }: Token): boolean => group === "unit" || group === "time";

/** The best score of all of the slip against the opening of the repair, by edit distance. */
function align(slip: readonly Token[], repair: readonly Token[]): number {
  // The repair must pick up where the words before the slip left off, so it seldom opens with extra grammar.
  const opening = (j: number): number => {
    if (j === 0 || NEGATIONS.has(repair[0].text)) return Math.max(0, j - 1) * ADDED;
    return j * ADDED - (repair[0].isGrammatical ? 1.2 : 0);
  };
  let row = Array.from({ length: repair.length + 1 }, (_, j: number): number => opening(j));
  for (const [i, token] of slip.entries()) {
    // A repair that leaves out a value or a drug is more likely the repair of that.
    const dropped = i === 0 ? -3 : isValue(token) || token.group === "drug" ? 3 * DROPPED : DROPPED;
    const next = [row[0] + dropped];
    for (const [j, other] of repair.entries()) {
      const alike = likeness(token, other);
      // Unknown words are paired only to hold others in place.
      next.push(
        Math.max(
          row[j] + (alike < 1 && alike > 0 && slip.length > 1 ? UNKNOWN : alike),
          row[j + 1] + dropped,
          next[j] + ADDED,
        ),
      );
    }
    row = next;
  }
  return Math.max(...row);
}

/** Whether the slip reaches past a nearer word of the repair's kind, which the repair then leaves out. */
function passesOver(slip: readonly Token[], repair: readonly Token[]): boolean {
  const isOfKind = (token: Token): boolean =>
    !token.isGrammatical && token.group !== undefined && likeness(token, repair[0]) > 2;
  const isParallel = (end: number): boolean =>
    slip
      .slice(0, end + 1)
      .every(
        (token, i) =>
          repair[i] && (token.text === repair[i].text || (isOfKind(token) && likeness(token, repair[i]) > 2)),
      );
  const isKept = (token: Token): boolean =>
    isOfKind(slip[0]) && !isValue(token) && repair.some(({ text }) => text === token.text);
  return slip.some((token: Token, i: number): boolean => i > 0 && isOfKind(token) && !isParallel(i) && !isKept(token));
}

/** Every extent of the slip, the likeliest first. */
function alignments({ before, after }: Scene): Alignment[] {
  const all: Alignment[] = [];
  for (let from = Math.max(0, before.length - REACH); from < before.length && after.length > 0; from++) {
    const repair = after.slice(0, before.length - from + 3);
    const slip = before.slice(from);
    const score = align(slip, repair) + LONGER * (slip.length - 1) - (passesOver(slip, repair) ? 6 : 0);
    all.push({ from, score, opening: likeness(before[from], after[0]) });
  }
  return all.sort((a, b) => b.score - a.score || b.from - a.from);
}

/** Where the phrase that holds `before[at]` opens, after the last word of grammar. */
function phraseStart(before: readonly Token[], at: number): number {
  while (at > 0 && !before[at - 1].isGrammatical && before[at - 1].group !== "stance") at--;
  return at;
}

const isRepeated = (slip: readonly Token[], after: readonly Token[]): boolean =>
  after
    .map(({ text }) => text)
    .join(" ")
    .concat(" ")
    .includes(`${slip.map(({ text }) => text).join(" ")} `);

/** A slip that the repair only repeats was not the mistake, so what stands before it is: the "no" of "no chest pain". */
function widened({ before, after }: Scene, from: number, cue: Found): Slip {
  const isNegated = from > 0 && NEGATIONS.has(before[from - 1].text);
  const isSame = isRepeated(before.slice(from), after);
  const opensClause = SUBJECTS.has(after[0].text) && !SUBJECTS.has(before[from].text);
  if (opensClause) {
    const subject = before.slice(0, from).findLastIndex(({ text }) => SUBJECTS.has(text) || text === "patient");
    return subject >= 0 && from - subject <= 4
      ? { from: subject, isSure: before[subject].text !== "patient" }
      : { from: isNegated ? from - 1 : from, isSure: isNegated || from === 0 };
  }
  // A repair that opens a noun's phrase takes back the whole of the last one.
  const article = phraseStart(before, from) - 1;
  if (
    (after[0].group === "article" || after[0].text === "no") &&
    !before[from].isGrammatical &&
    before[from].group !== "stance" &&
    before[article]?.group === "article"
  )
    return { from: article, isSure: true };
  // "No known allergies, scratch that, allergic to…" must not keep its "no".
  const isGoverned = article >= 0 && NEGATIONS.has(before[article].text) && !NEGATIONS.has(after[0].text);
  const isSwapped = before[from].group !== undefined && before[from].group === after[0].group && !isSame;
  if (
    isGoverned &&
    (isSame || (!isSwapped && isVariant(before[from].text, after[0].text) && before[from].text !== after[0].text))
  )
    return { from: article, isSure: isSame || cue.action === "delete" };
  if (isSame && from > 0 && after[0].text === before[from].text) {
    const start = phraseStart(before, from);
    // "Severe stenosis, sorry, stenosis": one word before it was the mistake.
    const isModifier = /^(?:degree|side|position|course)$/.test(before[from - 1].group ?? "");
    const isWhole = start < from && from - start === 1 && isModifier;
    return {
      from: isWhole ? start : from,
      isSure:
        isWhole || (start === from && !NEGATIONS.has(before[start - 1]?.text ?? "")) || from === before.length - 1,
    };
  }
  // After "no cough, scratch that, fever" nobody can tell whether there is a fever.
  return { from, isSure: !(isGoverned && cue.action === "delete" && !isSwapped) };
}

/**
 * A slip from `from` on, of which the repair restates only the opening: "type one [diabetes] sorry type two". The rest
 * stays, if the repair plainly has nothing to put in its place.
 */
function inPlace({ before, after }: Scene, from: number, cue: Found): Slip | undefined {
  let replaced = 0;
  while (before[from + replaced] && after[replaced] && likeness(before[from + replaced], after[replaced]) > 1)
    replaced++;
  const changed = before
    .slice(from, from + replaced)
    .filter((token: Token, i: number) => token.text !== after[i].text && token.group);
  const [tail, rest] = [before.slice(from + replaced), after.slice(replaced, replaced + 4)];
  const isRestated = tail.some((token: Token) =>
    rest.some((other: Token) => likeness(token, other) > (token === tail[0] ? 1 : 2)),
  );
  const isOfNumber = changed.some(({ group }: Token): boolean => group === "number" || group === "ratio");
  if (changed.length === 0 || tail.length === 0 || isRestated || (cue.action === "delete" && !isOfNumber))
    return undefined;
  // One drug's dose is not another's.
  const isOfDrug = changed.some(({ group }: Token): boolean => group === "drug") && tail.some(isValue);
  const isEnded =
    rest.length === 0 ||
    rest[0].isGrammatical ||
    (isOfNumber && (replaced > 1 || isUnit(tail[0])) && after[0].role !== undefined) ||
    isUnit(tail[0]);
  return { from, replaced, isSure: isEnded && !isOfDrug && tail.length <= LONGEST_TAIL };
}

/** The same for a lone value or side, which aligns with too little of its slip to score well. */
function nearestOfKind(scene: Scene, cue: Found): Slip | undefined {
  const [first] = scene.after;
  if (!first || !/^(?:number|ratio|side|drug|degree|position|weekday|month)$/.test(first.group ?? "")) return undefined;
  const candidates = scene.before.flatMap((token: Token, i: number): number[] =>
    likeness(token, first) > 2 && token.text !== first.text ? [i] : [],
  );
  const [from, earlier = Number.NEGATIVE_INFINITY] = candidates.reverse();
  const slip = from === undefined ? undefined : inPlace(scene, from, cue);
  return slip && { ...slip, isSure: slip.isSure && (from - earlier > 4 || (slip.replaced ?? 0) > 1) };
}

/** The last sentence, where marks show it or a subject opens it. */
function lastSentence({ before, opening }: Scene, best: Alignment | undefined): Slip {
  if (opening === "mark") return { from: 0, isSure: before.length <= LONGEST_SENTENCE };
  if (best && best.score >= SURE && best.opening >= 1.2)
    return { from: best.from <= 1 && opening ? 0 : best.from, isSure: true };
  const subject = before.findLastIndex(
    ({ text }, i) =>
      SUBJECTS.has(text) && !/^(?:and|but|that|if|when|as|because|which)$/.test(before[i - 1]?.text ?? ""),
  );
  if (subject > 0) return { from: subject, isSure: before.length - subject <= REACH };
  return { from: 0, isSure: opening === "start" && before.length <= REACH };
}

function byAlignment(scene: Scene, cue: Found, [best, ...others]: Alignment[]): Slip {
  const slip = widened(scene, best.from, cue);
  const rival = others.find(({ from }) => widened(scene, from, cue).from !== slip.from);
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

/** With nothing alike, a repair of one unknown word for another is sure only if that word stands alone. */
function byDefault(scene: Scene, cue: Found, best: Alignment | undefined): Slip {
  const { before, after, opening } = scene;
  const last = before.length - 1;
  const restarts =
    after.length === 0 ||
    SUBJECTS.has(after[0].text) ||
    after[0].group === "order" ||
    after[0].text === "no" ||
    after[0].text === "the";
  if (cue.action === "delete" && restarts) {
    const sentence = lastSentence(scene, undefined);
    return {
      ...sentence,
      isSure: sentence.isSure && before.length - sentence.from <= (opening === "mark" || sentence.from > 0 ? REACH : 8),
    };
  }
  if (after.length === 0) return { from: last, isSure: false, isBlind: true };
  const start = phraseStart(before, last);
  const isAlone =
    start === last || before.slice(start, last).every(({ group }) => group !== undefined && group !== "body");
  const isAlike = likeness(before[last], after[0]) > 0;
  if (isAlike && isAlone) return widened(scene, last, cue);
  if (best && best.score > 0.5) return { from: best.from, isSure: false };
  return { from: isAlike ? start : last, isSure: false, isBlind: !isAlike };
}

/** What a cue takes back. Undefined if its words are no cue here. */
export function slipOf(scene: Scene, cue: Found): Slip | undefined {
  const { before, after, isClosed, opening } = scene;
  if (before.length === 0) return undefined;
  const ranked = alignments(scene);
  const [best] = ranked;
  const isClose =
    best !== undefined && best.score >= 2.4 && best.opening >= 2.4 && before[best.from].text !== after[0].text;
  const isEchoed = best !== undefined && best.score >= 5 && best.opening >= 1.8;
  if (cue.isLiteral && !isEchoed)
    return isClose && before.length - best.from <= 2 && !cue.isWeak ? { from: best.from, isSure: false } : undefined;
  if (cue.action === "word") return { from: before.length - 1, isSure: true };
  if (cue.action === "sentence") return lastSentence(scene, best);
  if (cue.isWeak && cue.action === "replace") return weakSlip(scene, best);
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

/** "Five no six milligrams": an ordinary word is a cue only between two values of one kind. */
function weakSlip({ before, after }: Scene, best: Alignment | undefined): Slip | undefined {
  if (!best || best.score < 2.5 || best.opening < 1.2 || before.length - best.from > 3) return undefined;
  const slip = before.slice(best.from);
  const changed = slip.filter((token: Token, i: number): boolean => token.text !== after[i]?.text);
  const isOfValue =
    changed.length === 1 && changed[0].group === after[slip.indexOf(changed[0])]?.group && isValue(changed[0]);
  if (!isOfValue) return undefined;
  const [own, other] = [changed[0], after[slip.indexOf(changed[0])]];
  const isFar =
    own.amount !== undefined &&
    other.amount !== undefined &&
    Math.max(own.amount, other.amount) > 3 * Math.min(own.amount, other.amount);
  return {
    from: best.from,
    isSure:
      own.group === "side"
        ? slip[0].isGrammatical ||
          !before[best.from - 1]?.isGrammatical ||
          (slip.length === 1 && before[best.from - 2]?.text !== "on")
        : !isFar,
  };
}

/** "Left uh right knee": a filler between two of a kind may mark a slip, and is never sure to. */
export function slipAtFiller(scene: Scene): Slip | undefined {
  const slip = weakSlip(scene, alignments(scene)[0]);
  const [last, first] = [scene.before.at(-1), scene.after[0]];
  const isOpposite =
    last?.group === first?.group &&
    last?.text !== first?.text &&
    /^(?:result|degree|position|course|person|sex|route|time|unit|order|frequency|valve|phase)$/.test(
      first?.group ?? "",
    );
  return slip ? { ...slip, isSure: false } : isOpposite ? { from: scene.before.length - 1, isSure: false } : undefined;
}
