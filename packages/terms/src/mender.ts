import { featuresOf } from "./features.js";
import type { Match } from "./matcher.js";
import { createPlaceReader, type Place } from "./places.js";
import type { Proposal } from "./proposals.js";
import type { HeardWord, Slot } from "./slots.js";
import type { Sources } from "./sources.js";
import { isPrefix } from "./spelling.js";
import type { TermsModel } from "./stored.js";
import { type Doubt, judge, type Reading } from "./verdict.js";

/** One or more heard words, and what is made of them. */
export interface Mending<W extends HeardWord = HeardWord> {
  from: readonly W[];
  /** What to write in their place: one word or more. Absent where they stay. */
  text?: string;
  /** Why a person should look. */
  doubt?: Doubt;
  /** What they may have been, likeliest first. */
  candidates?: readonly string[];
  /** They stand where a person's name does. */
  isName?: boolean;
}

/** Takes the next words, and returns those that it has finished with. The result does not depend on how words are grouped. */
export type Mender<W extends HeardWord> = (words: readonly W[], atEnd: boolean) => Mending<W>[];

interface Scored extends Proposal {
  /** The odds of it against the words as heard. */
  odds: number;
  /** The place where it starts, counted from the start of the text. */
  at: number;
}

const MOST_CANDIDATES = 3;
const LEAST_CANDIDATE = 0.01;
/** Odds below this change no decision. */
const NEGLIGIBLE = 0.003;
/** Too few examples break a term without misspelling it, so these odds are set and not learnt. */
const BROKEN_TERM_ODDS = 200;
const CERTAIN_ODDS = 1e6;
/** A user's own term is likelier than its frequency says. */
const OWN_TERM_BONUS = 1.5;
/** The cost for each letter up to which a name is taken for one of the user's own. */
const FARTHEST_NAME = 0.7;
const SHORTEST_LISTED = 4;

const lengthOf = ({ span }: Proposal): number => span.slots.length;

/** A term with a space in it, where a part is no word by itself or it is plainly a drug: "hypo intense", "met formin". */
function isBrokenTerm({ span: { slots, sort, beforeDose }, match }: Proposal): boolean {
  if (match.distance > 0 || match.ids.length > 1 || slots.length === 1 || match.kind === "plain") return false;
  const isRunOn = slots.slice(0, -1).every(({ word }): boolean => word.mark === "NONE");
  return (
    isRunOn &&
    (sort === "unknown" ||
      (match.kind === "drug" && (beforeDose || slots.length > 2)) ||
      isPrefix(slots[0].spelling.key))
  );
}

function oddsOf(proposal: Proposal, { vocabulary }: Sources, weights: TermsModel["weights"]): number {
  if (proposal.isCertain) return CERTAIN_ODDS;
  const features = featuresOf(proposal.span, proposal.match, vocabulary);
  const own = weights[proposal.span.sort];
  let score = proposal.match.isOwn ? OWN_TERM_BONUS : 0;
  for (const name in features) score += (own[name] ?? 0) * features[name];
  return Math.max(Math.exp(score), isBrokenTerm(proposal) ? BROKEN_TERM_ODDS : 0);
}

/** A name changes only to a name among the user's terms, and only if just one is near. */
function mendName<W extends HeardWord>({ slot, proposals }: Place<W>): Mending<W> {
  const isNear = ({ match, span, isCertain }: Proposal): boolean =>
    (isCertain && (match.isOwn === true || match.text.includes(" "))) ||
    (match.isOwn === true &&
      match.kind !== "drug" &&
      /^\p{Lu}\S*$/u.test(match.text) &&
      match.cost <= FARTHEST_NAME * span.letters.length);
  const near = proposals.filter(isNear).sort((a, b) => a.match.cost - b.match.cost);
  if (near.length === 0) return { from: [slot.word], isName: true };
  if (near[0].isCertain && !near[0].match.isOwn) return { from: [slot.word], text: near[0].match.text };
  const from = near[0].span.slots.map(({ word }): W => word as W);
  const candidates = [...new Set(near.map(({ match }): string => match.text))];
  return candidates.length > 1
    ? { from, isName: true, candidates, doubt: { reason: "misheard", severity: "low" } }
    : { from, isName: true, candidates, text: candidates[0], doubt: { reason: "mended", severity: "low" } };
}

/** `longest` is the most words that one term may have been heard as. Words come back `2 * longest - 1` words late. */
export function createMender<W extends HeardWord>(
  sources: Sources,
  weights: TermsModel["weights"],
  longest: number,
): Mender<W> {
  const read = createPlaceReader<W>(sources, longest);
  /** The places still open, the first of which is number `first`, and the proposals that reach into them. */
  const places: Place<W>[] = [];
  let scored: Scored[] = [];
  let first = 0;

  const overlapping = (from: number, to: number): Scored[] =>
    scored.filter((one: Scored): boolean => one.at < to && one.at + lengthOf(one) > from);

  /** Every proposal's share of the odds at the word where it has least. */
  function readingsOf(some: readonly Scored[], length: number): Reading[] {
    let total = 1;
    for (let at = first; at < first + length; at++)
      total = Math.max(
        total,
        overlapping(at, at + 1).reduce((sum: number, { odds }): number => sum + odds, 1),
      );
    return some
      .map(({ span, match, isCertain, odds }): Reading => ({ span, match, isCertain, probability: odds / total }))
      .sort((a, b) => b.probability - a.probability);
  }

  function spell({ text, ids }: Match, { inBritish, spelling }: Slot): string {
    const british = ids.length === 1 ? sources.vocabulary.britishOf(ids[0]) : undefined;
    return british && (inBritish || /[ao]e/.test(spelling.key)) ? british : text;
  }

  function candidatesOf(readings: readonly Reading[], slot: Slot, length: number): string[] {
    const fitting = readings.filter((one) => one.span.slots[0] === slot && lengthOf(one) === length);
    const likely = fitting.filter(({ probability }, i: number): boolean => i === 0 || probability >= LEAST_CANDIDATE);
    const isPadded = ({ match }: Reading): boolean =>
      match.ids.length > 1 &&
      likely.some((other) => other.match.ids.length === 1 && match.ids.includes(other.match.ids[0]));
    const distinct = likely.filter((one: Reading, i: number): boolean => i === 0 || !isPadded(one));
    return [...new Set(distinct.map(({ match }): string => spell(match, slot)))].slice(0, MOST_CANDIDATES);
  }

  /** A word that is no word, and has no likely reading. */
  function listUnknown(slot: Slot<W>): Mending<W> {
    const readings = readingsOf(overlapping(first, first + 1), 1);
    const [best] = readings;
    const isGrave = places[0].inPlaceOfDrug || (best?.match.kind === "drug" && best.probability > LEAST_CANDIDATE);
    const doubt: Doubt = { reason: "misheard", severity: isGrave ? "high" : "low" };
    return { from: [slot.word], doubt, candidates: candidatesOf(readings, slot, 1) };
  }

  /** The likeliest proposal that starts here, takes in no name, and is not beaten by one that starts within it. */
  function bestHere(): Scored | undefined {
    const isFree = (one: Scored): boolean =>
      !places.slice(1, lengthOf(one)).some(({ isName }): boolean => isName) &&
      !overlapping(first, first + lengthOf(one)).some((other) => other.at > first && other.odds > one.odds);
    const here = scored.filter(({ at }): boolean => at === first);
    return here.sort((a, b) => b.odds - a.odds).find(isFree);
  }

  function decide(): Mending<W> {
    const { slot, isName } = places[0];
    if (isName) return mendName(places[0]);
    const best = scored.length > 0 ? bestHere() : undefined;
    const length = best ? lengthOf(best) : 1;
    const readings = best ? readingsOf(overlapping(first, first + length), length) : [];
    const reading = readings.find(({ span, match }): boolean => span === best?.span && match === best.match);
    const verdict = reading && judge(reading, readings);
    if (!reading || !verdict) {
      const { standing, key } = slot.spelling;
      return standing === "unknown" && key.length >= SHORTEST_LISTED ? listUnknown(slot) : { from: [slot.word] };
    }
    return {
      from: places.slice(0, length).map((place: Place<W>): W => place.slot.word),
      text: verdict.mends ? spell(reading.match, slot) : undefined,
      doubt: verdict.doubt,
      candidates: candidatesOf(readings, slot, length),
    };
  }

  function add(place: Place<W>): void {
    const at = first + places.length;
    places.push(place);
    for (const proposal of place.isName ? [] : place.proposals) {
      const odds = oddsOf(proposal, sources, weights);
      const { span, match, isCertain } = proposal;
      if (odds > NEGLIGIBLE || span.sort === "unknown") scored.push({ span, match, isCertain, odds, at });
    }
  }

  function takeNext(): Mending<W> {
    const mending = decide();
    places.splice(0, mending.from.length);
    first += mending.from.length;
    if (scored.length > 0) scored = scored.filter(({ at }): boolean => at >= first);
    return mending;
  }

  return (words, atEnd) => {
    const finished: Mending<W>[] = [];
    for (const place of read(words, atEnd)) {
      add(place);
      if (places.length >= longest) finished.push(takeNext());
    }
    while (atEnd && places.length > 0) finished.push(takeNext());
    return finished;
  };
}
