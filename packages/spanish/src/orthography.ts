import type { Orthography } from "@medpunct/normalize";

const list = (words: string): string[] => words.trim().split(/\s+/);

const TITLES = list("dr dra dres dras sr sra srta sres prof profa dña lic");
const TO_TWENTY_NINE = list(`cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis
  veintisiete veintiocho veintinueve`);
const TENS = list("treinta cuarenta cincuenta sesenta setenta ochenta noventa");
const HUNDREDS = list(
  "ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos",
);

/** Models are trained on this and store their own copy, so a change here does not disturb them. */
export const ORTHOGRAPHY: Orthography = {
  titles: TITLES,
  shortened: [...TITLES, ...list("etc aprox vs fig spp sp núm pág ud uds dcha dcho izq izda izdo")],
  notShortened: list("SR VS SP"),
  leadsOn: list("vs fig aprox núm pág"),
  dosingTerms: list("vo iv im sc ev"),
  elisions: [],
  endings: [],
  numbers: Object.fromEntries([
    ...TO_TWENTY_NINE.map((word: string, i: number) => [word, i]),
    ...TENS.map((word: string, i: number) => [word, 30 + 10 * i]),
    ...HUNDREDS.map((word: string, i: number) => [word, 100 + 100 * i]),
    ["cien", 100],
    ["mil", 1000],
  ]),
  units: list(`mg mgr mcg µg μg ug ng pg g gr grs kg ml dl µl μl l cc meq mmol µmol μmol ui u mui gy cgy mm cm cms mmhg
    lpm rpm kcal % °c ºc miligramo miligramos microgramo microgramos gramo gramos kilo kilos kilogramos mililitro
    mililitros litro litros milímetro milímetros centímetro centímetros miliequivalentes milimoles unidad unidades
    comprimido comprimidos cápsula cápsulas ampolla ampollas gota gotas sobres inhalaciones grados`),
  decimalComma: true,
};
