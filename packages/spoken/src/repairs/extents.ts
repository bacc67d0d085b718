import { NEGATIONS, PREDICATES, SUBJECTS } from "../tables/alternatives.js";
import { type Alignment, REACH, SURE } from "./alignment.js";
import type { Found } from "./cues.js";
import type { Scene, Slip } from "./scene.js";
import { isValue, isVariant, likeness, type Token } from "./tokens.js";

/** A longer stretch between two marks may be several sentences, of which the speaker marked only some. */
export const LONGEST_SENTENCE: number = 20;
const LONGEST_TAIL = 5;
const MODIFIER = /^(?:degree|side|position|course)$/;

const isUnit = ({ group }: Token): boolean => group === "unit" || group === "time";

/** Where the phrase that holds `before[at]` opens, after the last verb or word of grammar. */
export function phraseStart(before: readonly Token[], at: number): number {
  const isEdge = ({ isGrammatical, group, text }: Token): boolean =>
    isGrammatical || group === "stance" || PREDICATES.has(text);
  while (at > 0 && !isEdge(before[at - 1])) at--;
  return at;
}

/** Whether the repair says every word of the slip again. */
const isRepeated = (slip: readonly Token[], after: readonly Token[]): boolean =>
  slip.every(({ text }: Token): boolean =>
    after.slice(0, slip.length + 3).some((token: Token): boolean => token.text === text),
  );

/** A repair that opens with a subject takes back the clause from its own subject on. */
function toSubject({ before }: Scene, from: number): Slip {
  const subject = before.slice(0, from).findLastIndex(({ text }) => SUBJECTS.has(text) || text === "patient");
  if (subject >= 0 && from - subject <= 4) return { from: subject, isSure: before[subject].text !== "patient" };
  const isNegated = NEGATIONS.has(before[from - 1]?.text);
  return { from: isNegated ? from - 1 : from, isSure: isNegated || from === 0 };
}

/** A slip that the negation at `edge` governs. Whether that negation stays decides the meaning. */
function underNegation({ before, after }: Scene, from: number, edge: number, cue: Found): Slip {
  const [own, other] = [before[from], after[0]];
  // "No chest pain, scratch that, chest pain": only the "no" can have been the mistake.
  if (isRepeated(before.slice(from), after)) return { from: edge, isSure: true };
  if (own.text !== other.text && own.group !== undefined && own.group === other.group) return { from, isSure: true };
  if (own.text !== other.text && isVariant(own.text, other.text))
    return { from: edge, isSure: cue.action === "delete" };
  // After "no cough, scratch that, fever" nobody can tell whether there is a fever.
  return { from, isSure: cue.action !== "delete" };
}

/** A slip that the repair only repeats was not the mistake. What stands before it may be: "severe stenosis, sorry, stenosis". */
function beforeRepeat({ before }: Scene, from: number): Slip {
  const start = phraseStart(before, from);
  if (from - start === 1 && MODIFIER.test(before[start].group ?? "")) return { from: start, isSure: true };
  return { from, isSure: start === from || from === before.length - 1 };
}

/** The slip that opens at about `from`, moved so that the words before it and the repair make one sentence. */
export function fitted(scene: Scene, from: number, cue: Found): Slip {
  const { before, after } = scene;
  const [own, other] = [before[from], after[0]];
  const edge = phraseStart(before, from) - 1;
  if (SUBJECTS.has(other.text) && !SUBJECTS.has(own.text)) return toSubject(scene, from);
  // "He has pain, sorry, no pain" keeps its verb.
  if (other.text === "no" && /^(?:has|have|had|with|reports)$/.test(own.text) && from + 1 < before.length)
    return { from: from + 1, isSure: true };
  if (other.text === "both" && before[from - 1]?.text === "the") return { from: from - 1, isSure: true };
  const opensPhrase =
    (other.group === "article" || other.text === "no") && !own.isGrammatical && own.group !== "stance";
  if (opensPhrase && before[edge]?.group === "article") return { from: edge, isSure: true };
  if (NEGATIONS.has(before[edge]?.text) && !NEGATIONS.has(other.text)) return underNegation(scene, from, edge, cue);
  if (from > 0 && own.text === other.text && isRepeated(before.slice(from), after)) return beforeRepeat(scene, from);
  // "Squamous cell carcinoma, sorry, adenocarcinoma": a compound takes the place of the whole name.
  const isCompound = other.text.length > own.text.length + 3 && other.text.endsWith(own.text);
  return isCompound && from - edge === 3 ? { from: edge + 1, isSure: true } : { from, isSure: true };
}

/**
 * A slip from `from` on, of which the repair restates only the opening: "type one [diabetes] sorry type two". The rest
 * stays, if the repair plainly has nothing to put in its place.
 */
export function inPlace({ before, after }: Scene, from: number, cue: Found): Slip | undefined {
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
export function nearestOfKind(scene: Scene, cue: Found): Slip | undefined {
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
export function lastSentence({ before, opening }: Scene, best: Alignment | undefined): Slip {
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
