import { isOn, type WordList } from "./word-list.js";

/** The kinds of word that the steps ask about, with the words that each has in any language. A language adds its own. */
const SHARED = {
  /** A sound such as "um", which taggers never see. */
  filler: "",
  negation: "",
  /** A negation that may well end a sentence: "Cultures were negative." */
  plainNegation: "",
  yes: "",
  /** It orders a drug stopped, or not. */
  order: "",
  /** The drug after it is not to be taken. */
  stopping: "",
  drug: "",
  /** It says how the drug after it is given: "oral". */
  route: "",
  /** A heading that holds it stands over a list of drugs. */
  drugHeading: "",
  /** An order that comes after it is its verb: "will", "not". */
  auxiliary: "",
  /** It goes on a statement, and opens none: "pending", "currently". */
  adverbial: "",
  /** The first word of a status may be its particle: "carry on". */
  takesParticle: "",
  /** It says that the finding before it is there. */
  affirming: "",
  /** It may stand inside a finding's name: "shortness of breath". */
  ofFinding: "",
  /** Its dot ends no sentence if a typist went on in lower case: "approx.". */
  shortened: "",
  /** The word after it belongs to the same clause, whichever way a mark falls. */
  binding: "",
  /** It makes what stands before a colon a clause and no heading: "She said:". */
  clause: "",
  /** After it, a heading's words were only the subject of a sentence: "The plan is". */
  copula: "",
  /** In conversation it stands before a "no", and is no checklist's item. */
  interjection: "",
  /** It opens a letter. */
  greeting: "",
  /** After it, that word is only an adjective: "her dear". */
  beforeFalseGreeting: "",
  /** It is no name, so a greeting ends before it: "re", "thank". */
  afterGreeting: "",
  /** The groups of digits after it are one number: "telephone". */
  identifier: "",
  /** After it, a close's words were part of a sentence: "best wishes for". */
  afterFalseClose: "",
  /** It comes before the last of a series. */
  conjunction: "",
  /** The conjunction of a series that is denied. */
  disjunction: "",
  /** After a conjunction, it opens a clause and ends no series. */
  subject: "",
  /** It stays in lower case in a title. */
  minor: "",
  /** A number that the orthography does not count as one: ½, 2x3, ≥5. */
  number: /^[≤≥]?[\d.x×]*[\d½¼¾]$/,
  /** The same for a unit. */
  unit: "",
  /** Between two numbers, it may be their decimal sign. */
  decimal: "",
  /** It leans on the next word, so no mark follows it: an article, a title. */
  proclitic: "",
  /** It may stand before a person's name, written out or short: "docteur", "Dra.". */
  courtesy: "",
  /** It takes a capital, though a model may never have seen it: a drug's brand. */
  properNoun: "",
  /** Each of its parts takes a capital: "Jean-Pierre". */
  compoundName: "",
  /** A sentence that opens with it is a question. */
  interrogative: "",
  /** A question after it is reported, and part of its sentence: "pregunta cuándo". */
  reporting: "",
  /** It opens a clause that cannot stand alone. */
  subordinator: "",
  preposition: "",
  /** It shows that its words have a verb. Needed only with `preposition`. */
  finite: "",
  /** It takes no capital of its own, though a model may think so: a month. */
  lowerCase: "",
  /** A unit that keeps a term's capitals after a number. */
  namedUnit: "",
  /** After an initial it goes on the name of a germ. */
  species: "coli, pylori, difficile, aureus, influenzae, pneumoniae, aeruginosa, albicans, faecalis",
} satisfies Record<string, WordList>;

export type WordClass = keyof typeof SHARED;
export type Membership = Readonly<Record<WordClass, boolean>>;

/** Makes a function from a word's spoken form to its classes. Words of the same classes share one result. */
export function createClassifier(own: Partial<Record<WordClass, WordList>> = {}): (word: string) => Membership {
  const names = Object.keys(SHARED) as WordClass[];
  const tests = names.map((name: WordClass) => ({ name, has: isOn([SHARED[name], own[name] ?? ""]) }));
  const known = new Map<string, Membership>();
  return (word: string): Membership => {
    const found = tests.filter(({ has }): boolean => has(word)).map(({ name }): WordClass => name);
    const key = found.join();
    if (!known.has(key))
      known.set(key, Object.fromEntries(names.map((name) => [name, found.includes(name)])) as Membership);
    return known.get(key) as Membership;
  };
}
