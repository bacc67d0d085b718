import type { HouseStyle } from "@medpunct/model";
import type { Conventions, HeadingRank } from "./conventions.js";
import type { Lexicon } from "./lexicon.js";
import { createPhraseSet, type PhraseBook } from "./phrase-book.js";
import { phrasesOf } from "./word-list.js";

export interface Headings {
  /** The house style's headings. */
  own: PhraseBook<true>;
  /** The language's main headings, if it has them looked up. */
  bare: PhraseBook<true>;
  isKnown(name: string): boolean;
  /** Whether a heading belongs under the main one before it. `isSetApart`: it has capitals and a paragraph of its own. */
  isUnder(name: string, main: string, isSetApart: boolean): boolean;
}

export const namesOf = ({ headings = [] }: HouseStyle): string[] =>
  headings.flatMap(({ name, subheadings = [] }) => [name, ...subheadings]);

export function createHeadings(
  { headings: usual = {}, bareHeadings }: Conventions,
  lexemeOf: Lexicon,
  house: HouseStyle,
): Headings {
  const ranks = new Map(
    Object.entries(usual).flatMap(([rank, names]) => phrasesOf(names).map((name) => [name, rank as HeadingRank])),
  );
  const own = createPhraseSet(lexemeOf, namesOf(house));
  const children = new Map(
    house.headings?.map(({ name, subheadings = [] }) => [
      name.toLowerCase(),
      subheadings.map((child: string) => child.toLowerCase()),
    ]),
  );
  return {
    own,
    bare: createPhraseSet(lexemeOf, (bareHeadings ? [usual.main, usual.holder] : []).flatMap(phrasesOf)),
    isKnown: (name: string): boolean => ranks.has(name) || own.has(name),
    isUnder(name, main, isSetApart) {
      if (children.get(main)?.includes(name)) return true;
      if (children.has(name) || ranks.get(main) !== "holder") return false;
      return ranks.has(name) ? ranks.get(name) === "system" : !isSetApart;
    },
  };
}
