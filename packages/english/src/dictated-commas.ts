import { type Draft, type Weigher, withRow } from "@medpunct/language";
import { MARKS, type Probabilities } from "@medpunct/tagger";

/** The recent commas: those that the speaker said, and those that the model expects where none was said. */
interface Tally {
  readonly said: number;
  readonly unsaid: number;
}

const COMMA = MARKS.indexOf("COMMA");
/** Every speaker starts as one who has left this many unsaid. */
const UNSAID_AT_FIRST = 1;
/** What is left of the tally at each further comma, since a speaker may give up the habit. */
const MEMORY = 0.95;

const hasSaidComma = ({ mark, notes }: Draft): boolean =>
  mark === "COMMA" &&
  notes?.dictated === true &&
  notes.report?.removed?.some(({ reason }): boolean => reason === "command") === true;

/** The chance of a comma where the speaker said none, by Bayes' rule from the share that they leave unsaid. */
function chanceIfUnsaid(chance: number, { said, unsaid }: Tally): number {
  const weighed = (chance * (unsaid + UNSAID_AT_FIRST)) / (said + unsaid + UNSAID_AT_FIRST);
  return weighed / (weighed + 1 - chance);
}

/**
 * Makes the step that believes a speaker who dictates commas: the more they say, the less likely is one that they did
 * not. The chance of a full stop or a colon never changes, since a lost boundary can move a "no" to another finding.
 */
export function createCommaWeigher(): Weigher {
  let settled: Tally = { said: 0, unsaid: 0 };
  return (drafts: readonly Draft[], probabilities: Probabilities, count: number): Draft[] => {
    const marks = probabilities.marks.slice();
    const rows: Probabilities = { ...probabilities, marks };
    let tally = settled;
    return drafts.map((draft: Draft, row: number): Draft => {
      const at = row * MARKS.length;
      if (hasSaidComma(draft)) tally = { said: tally.said * MEMORY + 1, unsaid: tally.unsaid * MEMORY };
      else if (draft.mark === "NONE" && tally.said > 0) {
        const chance = chanceIfUnsaid(marks[at + COMMA], tally);
        marks[at] += marks[at + COMMA] - chance;
        marks[at + COMMA] = chance;
        const kept = 1 - chance * (1 - MEMORY);
        tally = { said: tally.said * kept, unsaid: tally.unsaid * kept + chance };
      }
      if (row < count) settled = tally;
      return withRow(draft, rows, row);
    });
  };
}
