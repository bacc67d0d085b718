import { isNumeral, type Words } from "../grammars/numerals.js";
import { openingsOf } from "../tables/lists.js";
import { UNIT_KINDS, UNIT_NAMES, type UnitKind } from "../tables/units.js";

/**
 * What the words after a number make of it. `since`: a time before or after something. `interval`: "six hourly".
 * `times`: "three times". `frequency`: "daily", which may follow a dose or a count. `clock`: "p m". `vital`: "pulse".
 */
export interface Closer {
  kind: UnitKind | "since" | "age" | "interval" | "times" | "frequency" | "clock" | "vital";
  /** The unit's symbol or word, in lower case. */
  unit: string;
  /** It gives the size of several things, which a count may stand before: "five millimeter ports". */
  sizesThings?: boolean;
}

const FREQUENCY =
  /^(?:daily|nightly|nocte|mane|weekly|once|od|bd|tds|qds|b\.?i\.?d|t\.?i\.?d|q\.?i\.?d|twice|prn|p\.?o|q\.?h\.?s|q\.?d|q|every)\b|^(?:a|per|each) (?:day|night|morning|evening)|^at (?:night|bedtime)|^(?:with|before|after) (?:each |every )?(?:meals?|food|breakfast|dinner)|^(?:[bt] i d|p o|[ob] d|t d s|p r n|as needed|by mouth)\b/;
const CLOCK = /^(?:[ap] m|[ap]\.?m|o'clock|o clock)\b/;
/** A vital sign that is named after its value, and has no other: "seventy two pulse". */
const NAMED_AFTER = /^(?:pulse|heart rate|respirations|resps)(?! (?:is|was|of|are|were|rate|ox\w*|in|at|a)\b)\b/;
const OPENS_UNIT = openingsOf(UNIT_NAMES.keys());
const RELATIVE = /^(?:ago|later|earlier|after|afterwards|before|prior|previously|post\w*|pre\w*|following|into|back)$/;
const VOLUME = /^(?:(?:deci|milli|micro)?lit(?:er|re)|[dm]?l|[dm]|mole?)$/;
/** Words that end like a plural and name no things. */
const NO_THINGS = /^(?:as|is|was|has|his|its|this|plus|times|hours|days|weeks|bolus|qds|tds|qhs|\w+(?:ss|ous|sis))$/;
const GRAMMATICAL = /^(?:of|in|at|on|to|for|with|and|or|by|per|from|every|was|is|the|he|she)$/;

function sizesThings(name: string, rest: Words): boolean {
  const end = rest.findIndex((word: string): boolean => GRAMMATICAL.test(word));
  const nouns = rest.slice(0, end < 0 ? 3 : Math.min(3, end));
  return (
    /(?:gram|met(?:er|re)|lit(?:er|re)|inch|french|gauge|unit|mm|m m|mg)$/.test(name) &&
    nouns.some((word) => word.length > 3 && word.endsWith("s") && !NO_THINGS.test(word))
  );
}

function unitCloser(after: Words): Closer | undefined {
  for (let size = OPENS_UNIT.has(after[0]) ? Math.min(4, after.length) : 1; size > 0; size--) {
    const name = after.slice(0, size).join(" ");
    const [unit, per] = (UNIT_NAMES.get(name)?.toLowerCase() ?? name).split("/");
    const kind = UNIT_KINDS.get(unit) ?? (per ? "level" : undefined);
    if (!kind || (size > 1 && !UNIT_NAMES.has(name))) continue;
    const rest = after.slice(size);
    if (kind === "dose" && VOLUME.test(per ?? (rest[0] === "per" ? rest[1] : ""))) return { kind: "level", unit };
    if (kind !== "duration") return { kind, unit, sizesThings: kind !== "count" && sizesThings(name, rest) };
    const isAge = rest[0] === "old" || rest[1] === "age";
    return { kind: isAge ? "age" : RELATIVE.test(rest[0] ?? "") ? "since" : kind, unit };
  }
  return undefined;
}

export function closerOf(after: Words): Closer | undefined {
  const [unit = ""] = after;
  if (unit === "hourly") return { kind: "interval", unit };
  if (unit === "times") return { kind: "times", unit };
  if (unit === "per" && after[1] === "cent") return { kind: "level", unit: "percent" };
  const phrase = after.slice(0, 3).join(" ");
  if (CLOCK.test(phrase)) return { kind: "clock", unit };
  if (NAMED_AFTER.test(after.slice(0, 3).join(" ")) && !isNumeral(after[unit === "heart" ? 2 : 1]))
    return { kind: "vital", unit };
  const found = unitCloser(after);
  // A letter on its own is more likely the first of several.
  if (found && !(unit.length === 1 && found.unit === unit && after[1]?.length === 1)) return found;
  return FREQUENCY.test(phrase) ? { kind: "frequency", unit } : undefined;
}
