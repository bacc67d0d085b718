import { holdsCommand } from "./commands.js";
import type { Match } from "./matcher.js";
import type { Slot } from "./slots.js";
import type { Vocabulary } from "./vocabulary.js";

/** Heard words that may be something else. */
export interface Span {
  slots: readonly Slot[];
  /** Their keys, parted by spaces, and their letters alone. */
  heard: string;
  letters: string;
  /** `unknown`: one of them is no word. */
  sort: "unknown" | "real";
  before: Slot | undefined;
  after: Slot | undefined;
  beforeDose: boolean;
  afterPrescribing: boolean;
}

/** A user's own term counts as a word this common at least. */
const OWN_LOG_PROBABILITY = -9;
const COMMON_LOG_PROBABILITY = -7.5;

const sum = (slots: readonly Slot[], value: (slot: Slot) => number | boolean): number =>
  slots.reduce((total: number, slot: Slot): number => total + Number(value(slot)), 0);

function spanFeatures({ slots, before, after }: Span) {
  const [first, rest] = [slots[0], slots.slice(1)];
  return {
    bias: 1,
    words: slots.length - 1,
    severalWords: Number(slots.length > 1),
    heardFrequency: sum(slots, ({ spelling }) => spelling.logProbability + 17) / 5,
    heardLeft: before ? first.affinity / 2 : 0,
    heardRight: (after?.affinity ?? 0) / 2,
    heardInner: sum(rest, ({ affinity }) => affinity) / 2,
    heardAtHome: Math.max(0, before ? first.affinity : 0, after?.affinity ?? 0) / 2,
    commonWords: sum(slots, ({ spelling }) => spelling.logProbability > COMMON_LOG_PROBABILITY),
    rareWords: sum(slots, ({ spelling }) => spelling.standing === "rare"),
    innerMarks: sum(slots.slice(0, -1), ({ word }) => word.mark !== "NONE"),
    noise: Math.log(first.noise + 0.004) + 3.5,
  };
}

/** The evidence that a span was one of its matches. Each value is scaled to lie near 1. */
export function featuresOf(span: Span, match: Match, vocabulary: Vocabulary): Record<string, number> {
  const { slots, letters, before, after } = span;
  const { text, ids, kind, cost, distance } = match;
  const [first, last] = [ids[0], ids[ids.length - 1]];
  const left = before ? vocabulary.affinity(before.spelling.last, first) : 0;
  const right = after ? vocabulary.affinity(last, after.spelling.first) : 0;
  const inner = ids.length > 1 ? vocabulary.logProbability(last) + vocabulary.affinity(first, last) : 0;
  const frequency = vocabulary.logProbability(first) + inner;
  const lower = text.toLowerCase();
  const [isDrug, isCommand] = [Number(kind === "drug"), Number(holdsCommand(lower))];
  const isCapital = Number(slots[0].spelling.isCapital && !slots[0].opensSentence);
  return Object.assign(spanFeatures(span), {
    cost: cost / 4,
    costForLength: (2 * cost) / letters.length,
    distance: distance / 2,
    distanceForLength: (4 * distance) / letters.length,
    sameLetters: Number(distance === 0),
    sameStart: Number(lower[0] === letters[0]),
    onlyEnding: Number(distance > 0 && (letters.startsWith(lower) || lower.startsWith(letters))),
    length: Math.log(lower.length / 7) * 2,
    frequency: (Math.max(frequency, match.isOwn ? OWN_LOG_PROBABILITY : -Infinity) + 11) / 3,
    left: left / 2,
    right: right / 2,
    bothSides: Math.min(Math.max(0, left), Math.max(0, right)) / 2,
    worseSide: Math.min(0, left, right),
    pair: Number(ids.length > 1),
    clinical: Number(kind !== "plain"),
    drug: isDrug,
    drugBeforeDose: isDrug * Number(span.beforeDose),
    drugPrescribed: isDrug * Number(span.afterPrescribing),
    heardBefore: Number(
      ids.length === 1 &&
        frequency < COMMON_LOG_PROBABILITY &&
        first >= 0 &&
        (slots[0].firstHeard.get(first) ?? Infinity) < slots[0].index,
    ),
    otherBeforeDose: (1 - isDrug) * Number(span.beforeDose),
    capitalForOther: (1 - isDrug) * isCapital,
    command: isCommand,
    commandInUse: isCommand * slots[0].dictating,
  });
}
