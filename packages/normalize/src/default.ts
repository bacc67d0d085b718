import { createNormalizer } from "./normalizer.js";
import { NUMBER_WORDS } from "./number-words.js";
import type { Orthography } from "./orthography.js";
import { DOSE_UNITS } from "./units.js";

const TITLES = ["dr", "drs", "mr", "mrs", "ms", "prof"];

/** The orthography of the medical paper, which this package's own functions follow. Stored models depend on it. */
export const DEFAULT_ORTHOGRAPHY: Orthography = {
  titles: TITLES,
  shortened: [...TITLES, "st", "jr", "sr", "etc", "vs", "ph.d", "q"],
  // In capitals these are diagnoses and leads: multiple sclerosis, the ST segment, sinus rhythm.
  notShortened: ["MS", "MR", "ST", "SR", "VS", "Q"],
  leadsOn: ["st", "vs", "i.e", "e.g", "q"],
  dosingTerms: "bid tid qid qd qod qhs qam qpm prn po npo hs pm".split(" "),
  elisions: [],
  endings: ["'s"],
  numbers: { ...Object.fromEntries(NUMBER_WORDS), half: 0.5 },
  units: DOSE_UNITS,
  decimalComma: false,
};

export const { createWordReader, isQuantity, isTitle, isUnit, normalize, normalizeWord, readLabels, readWords } =
  createNormalizer(DEFAULT_ORTHOGRAPHY);
