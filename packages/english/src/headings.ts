import type { HouseStyle } from "@medpunct/model";
import { createPhraseBook, type PhraseBook } from "./view.js";

/** `holder`: it has the body's systems under it. `system`: one of those. `main`: never under another. */
type Rank = "holder" | "system" | "main";

const KNOWN: Record<Rank, string> = {
  holder:
    "physical examination, physical exam, examination, exam, on examination, objective, review of systems, ros, mental status examination, mental status exam, mental state examination, neurological examination, neurologic examination, findings",
  system: `general, general appearance, constitutional, vital signs, vitals, heent, head, eyes, ears, nose, throat, mouth, ent, neck, chest, lungs, respiratory, pulmonary, heart, cardiac, cardiovascular, cv, breasts, abdomen, gastrointestinal, gi, genitourinary, gu, genitalia, pelvic, rectal, back, spine, extremities, musculoskeletal, skin, integumentary, neurologic, neurological, neuro, psychiatric, psych, endocrine, hematologic, lymphatic, lymph nodes, mental status, cranial nerves, motor, sensory, reflexes, coordination, gait`,
  main: `chief complaint, presenting complaint, cc, hpi, history, history of present illness, history of presenting complaint, subjective, past medical history, pmh, past surgical history, family history, social history, medications, current medications, allergies, laboratory data, labs, imaging, results, investigations, assessment, impression, assessment and plan, impression and plan, plan, recommendations, diagnosis, diagnoses, hospital course, discharge diagnosis, discharge medications, discharge instructions, instructions, disposition, followup, follow-up, preoperative diagnosis, postoperative diagnosis, procedure, anesthesia, indications, complications, technique, comparison, conclusion, summary`,
};

const RANKS = new Map(
  Object.entries(KNOWN).flatMap(([rank, names]) =>
    names.split(", ").map((name: string) => [name, rank as Rank] as const),
  ),
);

/** A word that makes what stands before a colon a clause and no heading: "She said:", "The findings are as follows:". */
const CLAUSE_WORD =
  /^(?:i|we|he|she|they|you|it|is|are|was|were|has|had|said|says|states|stated|reports|includes?|included|including|follows|following|shows?|showed|reveals?|revealed|dear)$/;

export interface Headings {
  /** The house style's headings, each as it is written. */
  own: PhraseBook<string>;
  isKnown(name: string): boolean;
  /** Whether a heading belongs under the main one before it. `isSetApart`: it has capitals and a paragraph of its own. */
  isUnder(name: string, main: string, isSetApart: boolean): boolean;
}

export const isClause = (words: readonly string[]): boolean =>
  words.some((word: string): boolean => CLAUSE_WORD.test(word));

export function createHeadings({ headings = [] }: HouseStyle): Headings {
  const own = createPhraseBook(
    headings
      .flatMap(({ name, subheadings = [] }) => [name, ...subheadings])
      .map((name: string) => [name, name.replace(/:$/, "")] as const),
  );
  const children = new Map(
    headings.map(({ name, subheadings = [] }) => [
      name.toLowerCase(),
      subheadings.map((child: string) => child.toLowerCase()),
    ]),
  );
  return {
    own,
    isKnown: (name: string): boolean => RANKS.has(name) || own.get(name) !== undefined,
    isUnder(name, main, isSetApart) {
      if (children.get(main)?.includes(name)) return true;
      if (children.has(name) || RANKS.get(main) !== "holder") return false;
      return RANKS.has(name) ? RANKS.get(name) === "system" : !isSetApart;
    },
  };
}
