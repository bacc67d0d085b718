import { UNITS } from "@medpunct/normalize";
import { listOf, phrasesOf, rowsOf, setOf } from "./lists.js";

/** `symbol | names` of units that the shared table lacks. */
const MORE = `
cc | c c, c c's, c cs, c c s
mL | mils, mil
mmol | m mol
mcg | mics, mikes
mmHg | millimeter of mercury, millimeters mercury, mm of mercury, mm hg
cmH2O | centimeters of water, cm of water
µmol | micromoles, micromole
nmol | nanomoles, nanomole
pmol | picomoles, picomole
µL | microliters, microliter
fL | femtoliters
mOsm | milliosmoles
kPa | kilopascals
dB | decibels
MBq | megabecquerels
mGy | milligray
mSv | millisieverts
mJ | millijoules
mW | milliwatts
kHz | kilohertz
MHz | megahertz
cm2 | square centimeters, centimeters squared, centimeter squared
mm2 | square millimeters, millimeters squared
m/s | meters per second, meter per second
`;

const inEverySpelling = (name: string): string[] => [
  name,
  name.replace(/(met|lit)er/, "$1re"),
  name.replace("gram", "gramme"),
];

const SPELLED = listOf("mg mcg mL dL cm mm kg ng pg mEq mmol mmHg Gy cGy kPa dB mCi MBq mV Hz");

/** Symbols by how they are said. "IU" is easily misread as "IV", so that unit stays in words. */
export const UNIT_NAMES: ReadonlyMap<string, string> = new Map([
  ...[
    ...UNITS.filter(({ symbol }): boolean => symbol !== "IU" && symbol !== "%"),
    ...rowsOf(MORE).map(([symbol, names]) => ({ symbol, names: phrasesOf(names) })),
  ].flatMap(({ symbol, names }) => names.flatMap(inEverySpelling).map((name): [string, string] => [name, symbol])),
  ...SPELLED.map((symbol: string): [string, string] => [[...symbol.toLowerCase()].join(" "), symbol]),
]);

/** What may follow "per" besides a unit. */
export const PER: ReadonlyMap<string, string> = new Map(
  rowsOf(`
min | minute, min
hr | hour
day | day
sec | second
week | week
dose | dose
kg | kilo
mol | mole, mol
m2 | meter squared, square meter, meters squared, m squared
mm3 | cubic millimeter, millimeter cubed`).flatMap(([symbol, names]) =>
    phrasesOf(names)
      .flatMap(inEverySpelling)
      .map((name: string): [string, string] => [name, symbol]),
  ),
);

/** What the word after a number makes of it. */
export type UnitKind = "dose" | "level" | "size" | "duration" | "count" | "things" | "share";

const KINDS: Record<UnitKind, string> = {
  dose: "mg mcg µg ug g gm ml l cc meq mmol iu unit units mgs mls international million joules",
  level: `% percent mmhg cmh2o kpa bpm beats breaths degrees kg pound pounds lb lbs ounces oz stone msec ms ng pg µmol nmol
    pmol fl mosm db hz khz mhz mv ma gy cgy mgy mci mbq msv mj mw kcal calories diopters dioptres hounsfield m/s cm2 mm2 µl dl
    celsius fahrenheit centigrade`,
  size: "mm cm µm um microns micrometers micrometres inch inches foot feet meters metres french gauge",
  duration: "second seconds minute minutes min mins hour hours hrs day days week weeks month months year years",
  count: `tablet tablets tab tabs capsule capsules cap caps pill pills puff puffs drop drops spray sprays dose doses vial
    vials injection injections bag bags amp amps ampoule ampoules sachet sachets inhalation inhalations patch patches
    suppository suppositories film films nebs refill refills teaspoon teaspoons`,
  things: `pack packs packets cigarettes drinks beers glasses pints bottles cups episodes seizures falls attacks stools
    shocks boluses attempts cycles fractions sessions children`,
  share: "neutrophils polys segs bands lymphs lymphocytes monos monocytes eos eosinophils basophils blasts",
};

/** By a lower-case symbol or word. */
export const UNIT_KINDS: ReadonlyMap<string, UnitKind> = new Map(
  Object.entries(KINDS).flatMap(([kind, words]) =>
    listOf(words).map((word: string): [string, UnitKind] => [word, kind as UnitKind]),
  ),
);

/** What sutures are made of. */
export const THREADS: ReadonlySet<string> = setOf(
  `vicryl monocryl prolene nylon silk pds ethilon ethibond chromic catgut gut polysorb maxon dexon biosyn novafil surgipro
  ticron tycron mersilene nurolon fiberwire stratafix v-loc polypropylene polyglactin`,
);
export const SUTURES: ReadonlySet<string> = new Set([...THREADS, ...listOf("suture sutures stitch stitches ties")]);
