import { keyOf, phrasesOf, rowsOf } from "./lists.js";

/** Something that is reported with a value. */
export interface Measure {
  /** Values seen in practice, however ill the patient, in each of the units in use. */
  ranges: readonly { low: number; high: number; decimals: number }[];
  /** The kinds of unit that its own value may have, besides a level's. `given`: it is also a treatment. */
  units: readonly string[];
}

/** `names | ranges | units`. A range is written with as many decimals as its values have. */
const TABLE = `
heart rate, pulse, pulse rate, hr, ventricular rate, atrial rate, fhr, heart tones, fht, fetal heart, tachycardic, bradycardic | 10-300
rate | 1-999 | dose
blood pressure, bp, systolic, sbp, diastolic, dbp, map, mean arterial pressure, hypotensive, hypertensive | 20-300
respirations, respiration, respiratory rate, resp rate, resps, rr, breathing | 4-90
temperature, temp, tmax, fever, febrile, pyrexia, pyrexial | 30.0-43.0 90.0-109.0
saturation, saturations, saturating, sat, sats, satting, spo two, sao two, oximetry, pulse ox, fio two | 21-100
age, aged, age of | 0-115 | duration age
weight, weighs, weighed, weighing, birth weight, efw | 0.40-9.99 10.0-700.0 300-6000 | dose
height, length, circumference | 1.00-2.20 4.0-215.0 | size
bmi, body mass index | 10.0-90.0
glucose, sugar, sugars, bm, cbg, fingerstick, finger stick, accu chek | 1.0-45.0 20-1500
a one c, hba one c, a1c, hba1c | 4.0-18.0 20-170
hemoglobin, haemoglobin, hb, hgb | 2.0-22.0 30-220 | given
hematocrit, haematocrit, hct, crit | 8.0-70.0 0.10-0.70
white count, white cell count, white blood cell count, white cells, wbc, wcc, leukocytes | 0.0-300.0 300-300000
platelets, platelet count, platelet, plt | 1-1500 2000-1500000
anc, neutrophil count, neutrophils, lymphocytes, eosinophils | 0.00-9.99 10.0-99.0 100-30000
mcv | 50.0-135.0
sodium, na | 100-180
potassium, k | 1.5-9.9 | given
chloride | 70-135 | given
bicarbonate, bicarb, hco three, co two | 3.0-60.0 | given
bun, urea | 1.0-60.0 2-200
creatinine, creat, cr | 0.10-19.99 20-1800
gfr, egfr, clearance, crcl | 2-160
calcium | 0.80-4.00 4.0-18.0 | given
magnesium, mag, phosphate, phosphorus, phos | 0.20-2.99 3.0-12.0 | given
albumin, total protein | 1.0-10.0 10-95 | given
bilirubin, bili | 0.1-40.0 2-700
alt, ast, alp, alk phos, alkaline phosphatase, ggt, ldh, lipase, amylase, ck, cpk, creatine kinase | 3-50000 | given
inr | 0.70-15.00
pt, ptt, aptt, prothrombin time | 8.0-200.0 | duration
act | 80-600 | duration
troponin, trop, d dimer, procalcitonin | 0.000-9.999 10.0-99.9 100-90000
bnp, probnp, pro bnp | 2-70000
crp, esr, sed rate, sedimentation rate | 0.1-99.9 100-600 | size
ferritin, b twelve, b12, folate, cortisol, prolactin, testosterone, pth, hcg, afp, cea, viral load, calprotectin | 0.1-99.9 100-5000000 | given
tsh, psa, free t four | 0.00-99.99 100-5000
cholesterol, ldl, hdl, triglycerides | 0.4-20.0 15-3000
lactate, lactic acid, ketones, uric acid, urate | 0.0-25.0 100-900
ph | 6.60-7.80 1.0-9.0
pco two, paco two, po two, pao two, etco two | 2.0-70.0 10-600
anion gap, base excess, base deficit | 0.0-45.0
trough, level, levels | 0.00-9.99 10.0-999.0 | given size
ejection fraction, ef, lvef | 5-85
qtc, qt, qt interval, qrs, qrs duration, pr interval | 50-750 0.06-0.60
gradient, wedge, wedge pressure, cvp, icp, lvedp, rvsp, pasp, opening pressure, peep | 0-130 | size
iop, intraocular pressure, pressures, pressure, tonometry | 0-300 | size
pachymetry, corneal thickness, retinal thickness, macular thickness, cct | 100-1000 | size
fev one, fvc, dlco | 0.30-7.00 10-150 | dose
peak flow, pefr | 50-800 | dose
blood loss, ebl, output, residual, pvr, tidal volume, intake, drainage | 0-9000 0.1-9.9 | dose
gcs, coma scale, coma score | 3-15
apgar, apgars, pain score, pain scale, news, ecog, performance status, bishop score | 0-13
mmse, moca, nihss, phq nine, gad seven, epworth, ciwa, audit | 0-45
score, scored, scoring | 0.0-100.0 100-4000
bpd, hc, ac, fl, crl, afi, fundal height, cervical length, nuchal translucency, axial length | 0.5-45.0 10-400 | size
gestational age, gestation | 4-43 | duration
suv, suv max | 0.5-60.0
auc | 1.0-7.5
axis | 0-180
grade, stage, type, class, phase, level of care, gravida, para, category, zone, tier | 0-6
day, pod, cycle, week, fraction | 0-42 | given duration
room, bed, ward, bay | 1-999
`;

function rangeOf(text: string): Measure["ranges"][number] {
  const [low, high] = text.split("-");
  return { low: Number(low), high: Number(high), decimals: low.split(".")[1]?.length ?? 0 };
}

/** By the key of each name. */
export const MEASURES: ReadonlyMap<string, Measure> = new Map(
  rowsOf(TABLE).flatMap(([names, ranges, units = ""]) => {
    const measure = { ranges: ranges.split(" ").map(rangeOf), units: units.split(" ") };
    return phrasesOf(names).map((name: string): [string, Measure] => [keyOf(name), measure]);
  }),
);

/** Vital signs that a letter on its own names: "t ninety eight, p seventy". */
export const BY_INITIAL: ReadonlyMap<string, Measure | undefined> = new Map([
  ["t", MEASURES.get("temperature")],
  ["p", MEASURES.get("pulse")],
]);

export const YEAR: Measure = { ranges: [rangeOf("1900-2039")], units: [] };

export function isPlausible({ ranges }: Measure, amount: number): boolean {
  return ranges.some(
    ({ low, high, decimals }): boolean =>
      amount >= low && amount <= high && Number(amount.toFixed(decimals)) === amount,
  );
}
