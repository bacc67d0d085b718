const TITLES = new Set(["dr", "drs", "mr", "mrs", "ms", "prof"]);
const SHORTENED = new Set(["st", "jr", "sr", "etc", "vs", "ph.d", "q"]);
const DOTTED_LETTERS = /^(?:[a-z]\.)+[a-z]$/;
const DOTTED_INTERVAL = /^q\.\d+(?:-\d+)?h?$/;

/** Latin dosing terms that recognisers and typists write both with and without dots. */
const DOSING_TERMS = new Set("bid tid qid qd qod qhs qam qpm prn po npo hs pm".split(" "));

/** Whether a lower-case word, less any final dot, is a title that stands before a name. */
export function isTitle(word: string): boolean {
  return TITLES.has(word);
}

/** Whether a lower-case word, less any final dot, is written with inner dots and so needs a last one. */
export function isDotted(word: string): boolean {
  return word.includes(".") && (DOTTED_LETTERS.test(word) || DOTTED_INTERVAL.test(word) || word === "ph.d");
}

/** Whether a dot after this written word belongs to the word, and is not a full stop. */
export function ownsDot(written: string): boolean {
  // In capitals these are diagnoses and leads: multiple sclerosis, the ST segment, sinus rhythm.
  if (/^(?:MS|MR|ST|SR|VS|Q)$/.test(written)) return false;
  const word = written.toLowerCase();
  return TITLES.has(word) || SHORTENED.has(word) || isDotted(word);
}

/** The one form shared by all spellings of an abbreviation: `prn` and `p.r.n` give `p.r.n.`. */
export function abbreviationForm(word: string): string | undefined {
  if (DOSING_TERMS.has(word)) return `${[...word].join(".")}.`;
  return ownsDot(word) ? `${word}.` : undefined;
}
