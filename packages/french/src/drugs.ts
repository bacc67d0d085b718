import type { WordList } from "@medpunct/language";

/** The stems of international names, less a combination's second half and what a laboratory measures. */
const STEM =
  /^(?!sulfaméthoxazole$|\S*stérol$|cystatine$|histidine$)\p{L}{2,}(?:pril|sartan|olol|dilol|dipine|statine|azole|cilline|m[iy]cine|cycline|oxacine|pénème?|parine|xaban|gatran|grel|grélor|azépam|azolam|oxétine|alopram|triptyline|[tlz]i?apine|péridol|péridone|profène|fénac|oxicam|coxib|gliptine|gliflozine|glutide|sémide|tidine|sétron|isone|isolone|asone|butamol|térol|tropium|dronate|ciclovir|mab|tinib)$|^c[eé]f\p{L}*(?:xime|xone|xine|line|dime|pime)$/u;

const NAMES = `paracétamol, naproxène, aspirine, tramadol, morphine, fentanyl, oxycodone, codéine, néfopam, metformine,
  insuline, gliclazide, lévothyroxine, digoxine, amiodarone, diltiazem, vérapamil, spironolactone, fluindione, warfarine,
  héparine, allopurinol, colchicine, méthotrexate, lithium, sertraline, venlafaxine, gabapentine, prégabaline,
  lévétiracétam, valproate, carbamazépine, zopiclone, métoclopramide, tamsulosine`;

const BRAND_NAMES = `doliprane, dafalgan, kardégic, kardegic, plavix, préviscan, previscan, coumadine, sintrom, lovenox,
  innohep, eliquis, xarelto, pradaxa, lasilix, cordarone, levothyrox, lévothyrox, augmentin, rocéphine, inexium, tahor,
  cortancyl, solupred, lantus, spasfon, ventoline, keppra`;

const [GENERIC, BRANDED] = [NAMES, BRAND_NAMES].map((list: string) => new Set(list.split(/,\s*/)));
const withoutArticle = (word: string): string => word.replace(/^[ld]'/, "");

export const BRANDS: WordList = (word: string): boolean => BRANDED.has(withoutArticle(word));

export const DRUGS: WordList = (word: string): boolean => {
  const name = withoutArticle(word);
  return GENERIC.has(name) || BRANDED.has(name) || STEM.test(name);
};
