import type { Orthography } from "@medpunct/normalize";

const list = (words: string): string[] => words.trim().split(/\s+/);

const TO_SIXTEEN = list(
  "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
);
const TENS = list("vingt trente quarante cinquante soixante");

/** Models are trained on this and store their own copy, so a change here does not disturb them. */
export const ORTHOGRAPHY: Orthography = {
  titles: list("dr pr m mme mlle mmes mr"),
  // An abbreviation that keeps its last letter, as Dr and Mme do, takes no dot. A small "m" is the metre.
  shortened: list("M etc cf fig env vs spp sp"),
  notShortened: list("VS SP CF"),
  leadsOn: list("cf fig env vs"),
  dosingTerms: [],
  elisions: list("l' d' j' m' n' s' t' c' qu' jusqu' lorsqu' puisqu' quoiqu'"),
  endings: [],
  numbers: Object.fromEntries([
    // "un" is far more often the article.
    ...TO_SIXTEEN.map((word: string, i: number) => [word, i]).filter(([word]) => word !== "un"),
    ...TENS.map((word: string, i: number) => [word, 20 + 10 * i]),
    ["cent", 100],
    ["cents", 100],
    ["mille", 1000],
  ]),
  units: list(`mg mcg µg μg ug ng pg g kg ml dl µl μl l cc meq mmol µmol μmol ui u mui gy cgy mm cm mmhg bpm kcal % °c
    milligramme milligrammes microgramme microgrammes gramme grammes kilo kilos kilogrammes millilitre millilitres litre
    litres millimètre millimètres centimètre centimètres millimoles unité unités comprimé comprimés cp gélule gélules
    ampoule ampoules goutte gouttes sachet sachets bouffée bouffées degrés`),
  decimalComma: true,
};
