import { isZero } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { YEAR } from "../tables/measures.js";
import { hasUnit, isNear, type Setting } from "./setting.js";
import { opensYear } from "./subject.js";

const OF_DATES =
  /^(?:dated?|dob|birth|born|on|from|since|until|lmp|edd|edc|admitted|discharged|surgery|service|comparison)$/;
const BEFORE_TIMES = /^(?:at|around|until|till|by|from|to|about|approximately|time|timed|since|before|after|between)$/;
const OF_THE_DAY =
  /^(?:in the (?:morning|afternoon|evening)|this (?:morning|afternoon|evening)|last night|tonight|today|yesterday|position)/;
/** What may be the twenty-second. */
const RANKED =
  /^(?:of|day|week|month|year|birthday|percentile|centile|cycle|visit|session|dose|fraction|postoperative|post|hospital|anniversary|street|floor|and|at|to|for|with|when|she|he)$/;

/** What lasts seconds, and so is no rank even after "the" or "her". */
const TIMED =
  /^(?:pause|run|burst|hold|breath|delay|delayed|interval|window|strip|epoch|mark|freeze|inflation|application|scrub|chair|sit|stand|test|apn\w+|asystole|arrest|period|episode|spell|seizure)s?$/;

const isValue = ({ left }: Setting): boolean => {
  const subject = left.subject();
  return subject !== undefined && subject.measure !== YEAR;
};

export function timeCost({ hour, minute }: ValueOf<"time">, setting: Setting): number {
  const { left, right, words } = setting;
  if (words.includes("colon")) return -2;
  if (right.closer()?.kind === "clock") return hour > 12 || minute === 0 ? 2 : -2;
  const isPadded = /^(?:oh|o|zero)$/.test(words[0]);
  const isAnnounced = BEFORE_TIMES.test(left.previous);
  if (right.next === "hours" && (isPadded || (isAnnounced && hour >= 10) || hour > 12)) return -2;
  if (hasUnit(setting)) return 6;
  if (isPadded) return 0;
  if (isValue(setting) && left.previous !== "at") return 5;
  const cost =
    OF_THE_DAY.test(right.after.slice(0, 3).join(" ")) && isAnnounced
      ? -1
      : left.previous === "at"
        ? 0.3
        : isAnnounced
          ? 2
          : 3.5;
  return cost + (minute === 0 ? 1.5 : 0) + (isValue(setting) ? 3.5 : 0);
}

export function dateCost({ fields, year }: ValueOf<"date">, setting: Setting): number {
  if (setting.words.some((word: string): boolean => /^(?:slash|dash|stroke)$/.test(word))) return -3;
  const isAnnounced = isNear(setting, OF_DATES, 3, 0);
  const isPadded = isAnnounced && isZero(setting.words[0]);
  const cost = year > 1000 || isPadded ? (isAnnounced ? -1.5 : 0) : isAnnounced ? 1 : 4;
  const isClaimed = hasUnit(setting) || (isValue(setting) && year < 1000);
  return cost + (isClaimed ? 4 : 0) + (fields[0] > 12 ? 0.5 : 0);
}

export function dayCost({ month, isOrdinal }: ValueOf<"day">, setting: Setting): number {
  const { left, right, words } = setting;
  const isDated =
    OF_DATES.test(left.previous) || left.previous === "the" || opensYear(right.after) || words.includes("of");
  // "May" and "march" are also verbs.
  if (!isDated && (month === "May" || (month === "March" && !isOrdinal)))
    return isOrdinal && words[0] === "may" ? 0 : 2;
  return (isOrdinal ? -2 : 0) + (hasUnit(setting) && words[0] === month.toLowerCase() && !isOrdinal ? 4 : 0);
}

/** The cost of reading "twenty second" as a length of time. It is the cost of the cut between those words. */
export function secondsCost({ left, right }: Setting): number {
  const noun = right.after[1];
  if (noun === undefined || RANKED.test(noun)) return 5;
  if (/^(?:an?|one|two|three|four|five|several|for|with|in|single|brief)$/.test(left.previous)) return -4;
  if (!/^(?:the|her|his|their|my)$/.test(left.previous)) return -3;
  return TIMED.test(noun) ? -1.5 : 2;
}
