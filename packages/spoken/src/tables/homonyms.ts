import { setOf } from "./lists.js";

/** The neighbours that show a command's words to be meant as words. */
export interface LiteralUse {
  before: ReadonlySet<string>;
  after: ReadonlySet<string>;
}

const DETERMINERS = "a an the his their my your our its each every any another";
const use = (before: string, after: string): LiteralUse => ({
  before: setOf(`${DETERMINERS} ${before}`),
  after: setOf(after),
});

const NEW_LINE = use(
  "needs need needed requires required placed inserted start",
  `placed inserted sited was is of placement insertion needed required requested in flushed flushes site today tomorrow
  started via through will therapy treatment`,
);
const STROKE = use("deep superficial to", "wound wounds injury injuries laceration marks mark diet score of across");

/** Commands whose words are ever content, by their phrase. Such a one is removed unlisted only on strong evidence. */
export const HOMONYMS: ReadonlyMap<string, LiteralUse> = new Map([
  [
    "colon",
    use(
      `sigmoid transverse ascending descending rectosigmoid proximal distal entire remaining whole mid redundant
      tortuous dilated irritable spastic residual large and or of in to from with for stomach duodenum ileum jejunum cecum caecum
      rectum bowel intestine appendix esophagus oesophagus liver lung breast prostate pancreas ovary adenocarcinoma carcinoma
      cancer metastatic`,
      `mass masses wall cancer cancers ca carcinoma adenocarcinoma tumor tumour polyp polyps polypectomy adenoma adenomas
      biopsy biopsies resection resected surgery perforation perforated obstruction stricture diverticula diverticulosis
      diverticulitis mucosa lesion lesions screening prep preparation segment specimen thickening thickened distension distended
      dilated dilatation transit cleanse anastomosis injury ischemia ischaemia inflammation ulcer ulcers volvulus primary
      metastasis metastases cutoff interposition conduit stent is was appears appeared shows showed and rectum sigmoid cecum
      caecum ascending transverse descending`,
    ),
  ],
  [
    "period",
    use(
      `menstrual last first next missed late heavy painful irregular regular light skipped delayed prolonged brief short long
      extended postoperative preoperative perioperative postictal neonatal newborn postpartum perinatal antenatal postnatal
      recovery latent latency refractory washout incubation observation prodromal honeymoon window trial waiting rest grace
      time transition cooling maximum minimum longest initial entire whole postop ictal partum natal operative`,
      `of pain pains cramps cramping regular irregular heavy late light lasts lasted lasting was is has came comes started
      starts stopped stops began ended due every problems blood bleeding flow symptoms related tracking products missed absent`,
    ),
  ],
  ["full stop", use("complete", "sign")],
  ["comma", use("inverted", "shaped sign shape bacillus")],
  ["question mark", use("big reverse", "incision shaped over about")],
  ["new line", NEW_LINE],
  ["next line", NEW_LINE],
  ["next number", use("", "was is")],
  ["next item", use("", "was is")],
  [
    "bullet",
    use(
      "retained single one from by",
      `wound wounds fragment fragments injury track tract hole entered entry exit was is lodged removed passed retained
      remains trajectory path casing shaped seen in`,
    ),
  ],
  ["bullet point", use("", "of")],
  ["slash", STROKE],
  ["dash", STROKE],
  ["quote", use("to price", "for from")],
]);

/** What a filler's sound may also be, and the neighbours that show it. */
export const ER_BEFORE: ReadonlySet<string> = setOf(
  "receptor receptors local nearest outside hospital pediatric psychiatric another an multiple frequent recent shoulder hip",
);
export const ER_AFTER: ReadonlySet<string> = setOf(
  `positive negative pos neg positivity status weakly strongly low expression staining stain receptor allred plus
  visit visits precautions warnings physician physicians doctor doctors attending staff nurse team course evaluation workup
  admission records record note notes report department labs presentation discharge return triage provider follow followup referral nurses bed trip trips
  tablet tablets capsule capsules formulation`,
);
export const OF_RECEPTORS: RegExp =
  /^(?:positive|negative|receptors?|immuno\w+|stain\w*|express\w+|carcinoma|tumou?r|her2?|pending)$/;
export const OF_THE_EYE: RegExp =
  /^(?:vision|acuity|va|eyes?|macula\w*|retina\w*|fovea\w*|oct|fundus|vitre\w+|od|os|ou|pucker|peel)$/;
export const MOVING: RegExp =
  /^(?:present\w+|went|go|going|came|come|transferred|taken|brought|sent|seen|return\w*|admitted|arrived|evaluated|discharged)$/;
/** Before "the er" or "er", these speak of a place. */
export const TO_A_PLACE: ReadonlySet<string> = setOf("to in from at via through into by visited left attended");
/** Where "um" after a number is likely to be micrometres. */
export const MICROSCOPIC: RegExp =
  /^(?:thick\w*|diameter|cells?|nuclei|cornea\w*|retina\w*|macula\w*|fovea\w*|subfield|pachymetry|rnfl|cct|cmt|cst|oct|spot|sections?|particles?|microspheres?|beads|filter|pore|flap|depth|deep|wide|width|size|measur\w+|invasion|hole|layer|spores?|yeasts?|fibers?|fibres?|membrane)$/;
