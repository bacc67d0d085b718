import { memoize } from "@medpunct/tagger";
import { monthOf } from "../grammars/dates.js";
import { inHalves, isNumeral, ordinal, type Words } from "../grammars/numerals.js";
import { ACRONYMS } from "../tables/acronyms.js";
import { isDrug, STRENGTHS } from "../tables/drugs.js";
import { keyOf, setOf } from "../tables/lists.js";
import { BY_INITIAL, MEASURES, type Measure, YEAR } from "../tables/measures.js";

/** What the words before a number say that it is the value of. */
export interface Subject {
  measure?: Measure;
  /** The measure's name, as a key. */
  name?: string;
  isDrug?: boolean;
  /** Those that a combined drug is made in. */
  strengths?: ReadonlySet<string>;
}

/** What may stand between a name and its value: "glucose this morning was about". */
const LINKING =
  setOf(`is was are were of at to from by be been has had now then today tonight yesterday this that morning
  evening afternoon night overnight last on arrival admission presentation discharge about around approximately roughly only
  just still again initially currently remains remained measured measures measuring reading readings value count came back
  up down dropped fell rose improved increased decreased reduced peaked elevated raised low high stable running ranged
  ranging between estimated calculated recorded noted found showed the a an dose er xr xl sr cr la ds mr ec diskus inhaler
  greater less more than above below equals tablets sodium`);
const DATING = /^(?:in|since|of|from|until|till|to|and|or|by|around|before|after|early|late|mid|year|born|circa)$/;
const LONGEST_NAME = 5;
const key = memoize(keyOf);

/** What the name that ends just before `end` names. Its longest reading counts. */
function namedAt(before: Words, end: number): Subject | undefined {
  let found: Subject | undefined = isDrug(before[end - 1]) ? { isDrug: true } : undefined;
  let name = "";
  for (let i = end - 1; i >= Math.max(0, end - LONGEST_NAME); i--) {
    name = key(before[i]) + name;
    // The "k" of "c k" is no potassium, and the "p t" of "c p t" no clotting time.
    const isInLonger = before[i].length === 1 && before[i - 1]?.length === 1 && before[i - 1] !== "a";
    if (isInLonger && (name.length === 1 || ACRONYMS.has(before[i - 1] + name))) continue;
    const [measure, strengths] = [MEASURES.get(name) ?? BY_INITIAL.get(name), STRENGTHS.get(name)];
    // "Twice a day" numbers no day.
    const isRate =
      /^(?:day|week)$/.test(name) && /^(?:a|per|each|every|other|that|next|same|all|one)$/.test(before[i - 1] ?? "");
    if (measure && !isRate) found = { measure, name };
    if (strengths) found = { isDrug: true, strengths };
  }
  return found;
}

/** Whether these words open with a year. */
export const opensYear = ([first = "", second = "", third = ""]: Words): boolean =>
  (first === "two" && second === "thousand") ||
  /^(?:19|20)\d\d$/.test(first) ||
  ((first === "nineteen" || first === "twenty") &&
    (inHalves([first, second]) ?? inHalves([first, second, third])) !== undefined);

function isAfterDate(before: Words): boolean {
  const previous = before.at(-1) ?? "";
  const isDay = isNumeral(previous) || ordinal([previous]) !== undefined;
  return DATING.test(previous) || before.slice(isDay ? -4 : -1).some(monthOf);
}

/** The subject of the number that opens `words`, from the words `before` it, nearest last. */
export function subjectOf(before: Words, words: Words): Subject | undefined {
  for (let end = before.length; end > 0; end--) {
    const named = namedAt(before, end);
    if (named && !(before[end - 1] === "sodium" && isDrug(before[end - 2] ?? ""))) return named;
    if (!LINKING.has(before[end - 1])) break;
  }
  return opensYear(words) && isAfterDate(before) ? { measure: YEAR } : undefined;
}
