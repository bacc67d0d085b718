export interface Unit {
  /** The standard written form. */
  symbol: string;
  /** How it is said, most usual first. */
  names: readonly string[];
  /** The symbol is also a letter or another abbreviation, so it is a unit only after a number. */
  ambiguous: boolean;
}

/** `symbol: names`. A star marks an ambiguous symbol. */
const TABLE = `mg: milligrams, milligram
mcg: micrograms, microgram
µg:
μg:
ug:
ng: nanograms, nanogram *
pg: picograms, picogram
g: grams, gram *
gm:
kg: kilograms, kilogram, kilos
mL: milliliters, milliliter, millilitres, millilitre
dL: deciliter, deciliters, decilitre
µL:
μL:
L: liters, liter, litres, litre *
cc: cc's, ccs *
mEq: milliequivalents, milliequivalent
mmol: millimoles, millimole
µmol:
μmol:
IU: international units
mIU:
mCi: millicuries, millicurie *
Gy: gray *
cGy: centigray
mm: millimeters, millimeter, millimetres, millimetre *
cm: centimeters, centimeter, centimetres, centimetre
mmHg: millimeters of mercury
mV: millivolts, millivolt *
mA: milliamps, milliamperes *
msec: milliseconds, millisecond
Hz: hertz
kcal: kilocalories
bpm:
lb:
lbs:
oz:
%: percent`;

export const UNITS: readonly Unit[] = TABLE.split("\n").map((line: string): Unit => {
  const [symbol, names] = line.replace(" *", "").split(":");
  return { symbol, names: names ? names.trim().split(", ") : [], ambiguous: line.endsWith("*") };
});

const BY_SYMBOL = new Map(UNITS.map((unit: Unit): [string, Unit] => [unit.symbol.toLowerCase(), unit]));

/** Every lower-case symbol and name that measures a dose. */
export const DOSE_UNITS: readonly string[] = [
  ...BY_SYMBOL.keys(),
  ...UNITS.flatMap((unit: Unit): string[] => unit.names.map((name: string): string => name.split(" ")[0])),
  ..."unit units u tablet tablets tab tabs capsule capsules puff puffs drop drops spray sprays".split(" "),
  ..."teaspoon teaspoons tablespoon tablespoons pound pounds ounce ounces degrees".split(" "),
];

/** The unit with this symbol, in any letter case. */
export function unitOfSymbol(symbol: string): Unit | undefined {
  return BY_SYMBOL.get(symbol.toLowerCase());
}

const ALL_SPELLINGS = new Set([
  ...DOSE_UNITS,
  ...`mgs mcgs mic mics mikes microgramme microgrammes milligramme milligrammes gramme grammes gms kgs kilo mls mil mils
  millis meqs mmols micromoles nanomoles nmol pmol mol milliunits mu miu iu's international microliters microlitres
  deciliters decilitres mg's ml's ms msecs sec secs seconds min mins minutes hr hrs hours days weeks months years cms
  mms microns meters metres inch inches ft feet foot stone cmh2o kpa torr joules watts gauge french fr calories cal mgy mbq ppm
  tsp tbsp gtt gtts amps ampoules vials doses patches °c °f`.split(/\s+/),
]);

/** Whether a lower-case word is a unit of any kind, in any usual spelling. Models are trained on the narrower `isUnit`. */
export const isAnyUnit = (word: string): boolean => ALL_SPELLINGS.has(word.split("/", 1)[0]);
