import type { WordList } from "@medpunct/language";

/** The stems of international names, less a combination's second half and what a laboratory measures. */
const STEM =
  /^(?!sulfametoxazol$|\S*sterol$|cistatina$|histidina$)\p{L}{2,}(?:pril|sart[aá]n|olol|dilol|dipin[oa]|statina|azol|cilina|micina|ciclina|oxacin[oa]|penem|parina|xab[aá]n|gatr[aá]n|grel|grelor|azepam|azolam|oxetina|alopram|triptilina|apina|peridol|peridona|profeno|fenaco|oxicam|coxib|gliptina|gliflozina|glutida|semida|tidina|setr[oó]n|isona|isolona|asona|butamol|terol|tropio|dronato|ciclovir|mab|tinib)$|^cef(?:[aeiotu]\p{L}*(?:xima|xona|xina|lina|dima|pima))$/u;

const NAMES = `paracetamol, metamizol, naproxeno, aspirina, aas, tramadol, morfina, fentanilo, oxicodona, codeína, metformina,
  insulina, gliclazida, levotiroxina, digoxina, amiodarona, diltiazem, verapamilo, espironolactona, acenocumarol, warfarina,
  alopurinol, colchicina, metotrexato, litio, sertralina, venlafaxina, gabapentina, pregabalina, levetiracetam, valproato,
  carbamazepina, fenitoína, metoclopramida, tamsulosina`;

export const BRANDS: WordList = `sintrom, adiro, nolotil, enantyum, clexane, eliquis, xarelto, pradaxa, plavix, seguril,
  eutirox, augmentine, orfidal, lantus, lexatin, ventolin, atrovent, primperan, buscapina, urbason, dacortin, keppra`;

export const DRUGS: WordList = [STEM, NAMES, BRANDS];
