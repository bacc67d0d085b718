import type { Slot } from "./slots.js";
import { NUMBER, tokenOf } from "./spelling.js";

const TITLE = /^(?:dr|drs|doctor|mr|mister|mrs|missus|ms|miss|mx|prof|professor|sir|dame|rev|nurse|dear)$/;
/** What stands right before a name that has its capital: "dictating on", "his daughter". */
const INTRODUCTION =
  /\b(?:dictat(?:ing|ion|ed) (?:on|for|by)|(?:letter|note|report|summary|assessment) (?:on|for|to)|name is|name|named|called|re|cc|cop(?:y|ies) to|(?:seen|referred|signed|accompanied|assisted|reviewed) by|(?:spoke|spoken|discussed|met) (?:to|with)|i (?:saw|met|reviewed)|referring|seeing|patient|surgeon|assistant|an(?:a?esthetist|esthesiologist)|attending|consultant|sincerely|faithfully|regards|wishes|wife|husband|partner|son|daughter|mother|father|mum|sister|brother|friend|carer|colleague|baby)$/;
/** What stands right after one: "Mateo is a", "Okafor, MD". */
const OF_A_PERSON =
  /^(?:is (?:a|an|here|0)|was (?:seen|admitted|discharged|born|brought|referred)|and (?:his|her|i)|who|says?|said|tells?|told|reports?|states?|denies|feels?|lives?|works?|presents?|presented|attend(?:s|ed)|returns?|c[ao]mes?|complains?|takes|md|m\.d|rn|np|phd|aged?|dob|date of|dictating|hospital|clinic|ward|street|road|surgery|practice|medical|health)\b/;
const DOSE =
  /^(?:(?:er|xr|xl|sr|mr|cr) )?(?:0 )+(?:mg|mcg|g|grams?|units?|ml|puffs?)\b|^(?:daily|nightly|b\.?i\.?d|t\.?i\.?d|p\.?r\.?n|tablets?|inhaler)\b/;
/** A quick first test of that. */
const OPENS_DOSE =
  /^(?:[\d.]|(?:[exsmc][rl]|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty.*|daily|nightly|[bt]\.?i\.?d|p\.?r\.?n|tablets?|inhaler)$)/;
const PRESCRIBING =
  /\b(?:tak(?:es?|ing)|(?:re)?start(?:ed)?|stop(?:ped)?|(?:dis)?continued?|hold|add(?:ed)?|prescribed?|given|received|(?:is|was|remains|started|currently) on|allergic to|mg|mcg|medications?)(?: the| his| her| and)?$/;

function wordsOf(slots: readonly Slot[], from: number, to: number): string {
  const tokens = slots.slice(Math.max(0, from), to).map(({ spelling: { key } }): string => {
    const unit = /^[\d.]+-?([a-z]+)$/.exec(key)?.[1];
    return unit ? `${NUMBER} ${unit}` : tokenOf(key);
  });
  return tokens.join(" ");
}

/** Whether a dose follows the words before `to`. Nothing from `limit` on is looked at. */
export const isBeforeDose = (slots: readonly Slot[], to: number, limit: number): boolean =>
  to < limit && OPENS_DOSE.test(slots[to].spelling.key) && DOSE.test(wordsOf(slots, to, limit));

export const isAfterPrescribing = (slots: readonly Slot[], from: number): boolean =>
  PRESCRIBING.test(wordsOf(slots, from - 3, from));

const isOdd = ({ spelling }: Slot): boolean => spelling.standing === "unknown" || spelling.mayBeName;
const endsClause = ({ word }: Slot): boolean => word.mark !== "NONE";

/** Whether the words round word `i` make it a person's name. `followsName` tells the same of the word before. */
export function standsAsName(slots: readonly Slot[], i: number, limit: number, followsName: boolean): boolean {
  const [before, { spelling }, next] = [slots[i - 1], slots[i], i + 1 < limit ? slots[i + 1] : undefined];
  if (before && TITLE.test(before.spelling.key) && before.word.mark !== "COMMA") return true;
  const goesOnName = followsName && !endsClause(before);
  if (!spelling.isCapital)
    return goesOnName && !before.spelling.isCapital && before.spelling.mayBeName && isOdd(slots[i]);
  if (spelling.standing === "drug" || isBeforeDose(slots, i + 1, limit)) return false;
  if (goesOnName) return true;
  if (!isOdd(slots[i]) && spelling.standing !== "rare") return false;
  const isBesideName = (other: Slot | undefined, first: Slot | undefined): boolean =>
    other?.spelling.isCapital === true && other.spelling.mayBeName && !endsClause(first as Slot);
  return (
    isBesideName(before, before) ||
    isBesideName(next, slots[i]) ||
    (before?.word.mark !== "PERIOD" && INTRODUCTION.test(wordsOf(slots, i - 2, i))) ||
    (slots[i].word.mark !== "PERIOD" && OF_A_PERSON.test(wordsOf(slots, i + 1, limit)))
  );
}
