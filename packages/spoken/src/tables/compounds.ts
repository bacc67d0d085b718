import { each, listOf, phrasesOf, rowsOf, setOf } from "./lists.js";

const hyphenated = (lists: string): string[] => phrasesOf(lists).map((phrase: string) => phrase.replaceAll(" ", "-"));

/** Compounds that have their hyphens wherever they stand. Their words never meet in another sense. */
export const ALWAYS_JOINED: readonly string[] = [
  ...listOf(`beat-to-beat face-to-face end-to-side figure-of-eight time-of-flight divide-and-conquer end-diastolic
  end-systolic end-expiratory end-tidal acceleration-deceleration crown-rump nipple-areolar fem-pop light-headed
  light-headedness x-rayed pop-offs gram-negative gram-positive bottle-fed breast-fed blood-borne food-borne tick-borne
  life-saving life-threatening life-limiting above-mentioned above-named age-predicted nectar-thick honey-thick
  straw-colored straw-coloured meconium-stained blood-tinged counter-traction cross-clamp mid-axillary mid-epigastric
  mid-clavicular red-brown red-purple tan-pink pink-tan tan-white gray-white grey-white tan-brown yellow-tan
  well-developed well-nourished right-handed left-handed`),
  ...hyphenated(each("mother, father, sister, brother, son, daughter", "in law")),
  ...hyphenated(each("half", "brother, brothers, sister, sisters")),
];

/** Compounds that have them only before their noun: "a high-speed drill", but "at high speed". */
export const JOINED_BEFORE_NOUN: readonly string[] = [
  ...listOf(`over-the-counter mild-to-moderate moderate-to-severe small-to-medium end-to-end side-to-side bundle-branch
  coffee-ground ground-glass beach-chair frog-leg felt-tip metered-dose bare-metal new-onset early-onset late-onset
  adult-onset long-standing sleep-disordered normal-sized moderate-sized medium-sized broad-based fast-absorbing
  full-time part-time full-term full-dose small-caliber large-bore late-phase high-riding normal-appearing
  benign-appearing well-appearing ill-appearing well-healed well-padded well-defined well-circumscribed`),
  ...hyphenated(each("high, low", "speed, dose, grade, profile, attenuation, resolution, pitched")),
  ...hyphenated(each("single, double, dual, triple", "lumen, chamber, vessel, level, layer, tooth")),
  ...hyphenated(each("first, second, third", "degree")),
  ...hyphenated(each("biopsy, culture", "proven")),
  ...hyphenated(each("ultrasound, image, fluoroscopy", "guided")),
  ...hyphenated(each("nerve, muscle, skin, nipple, valve, limb, potassium, steroid, opioid", "sparing")),
  ...hyphenated(each("saline, betadine, antibiotic, thrombin, cocaine, afrin, epinephrine", "soaked")),
];

/** `compounds | nouns`: their words also meet by chance, as in "no touch sensation" and "no free air, fluid or mass". */
const BEFORE_THESE = `
no-touch | technique
air-fluid | level levels
half-normal | saline
normal-pressure | hydrocephalus
disc-osteophyte disk-osteophyte | complex complexes
femoral-popliteal | bypass graft
flexion-extension | views films radiographs
heel-toe toe-heel | gait walk walking
knee-chest | position
ground-level | fall falls
in-stent | restenosis stenosis thrombosis
tension-free | repair anastomosis closure vaginal
over-the-wire | balloon catheter technique exchange
second-hand | smoke smoking
well-child | check checks visit visits care exam examination
right-hand left-hand | side dominant
first-line second-line third-line | therapy treatment agent agents chemotherapy
high-flow low-flow | oxygen nasal
high-frequency low-frequency | hearing sensorineural ventilation oscillatory
${hyphenated(each("high, low", "fat, salt, sodium, fiber, fibre, calorie, protein, cholesterol, residue")).join(" ")} | diet diets meal meals foods
`;

/** Compounds that have their hyphens only before certain nouns, with those nouns. */
export const JOINED_BEFORE: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  rowsOf(BEFORE_THESE).flatMap(([compounds, nouns]) => listOf(compounds).map((one) => [one, setOf(nouns)] as const)),
);

/** Words that join whatever qualifies them, before a noun: "drug-eluting stent". */
export const JOINS_QUALIFIER: ReadonlySet<string> = setOf("weighted laden eluting shaped");

/** Measures that join their number before a noun: "a two-layer closure". A symbol such as mm takes no hyphen. */
export const JOINS_NUMBER: ReadonlySet<string> = setOf(
  "french gauge degree inch tesla calorie layer pin hole vessel chamber lead step hour minute week day month year",
);

/** After these, a verb and its particle are two words: "to follow up". */
export const BEFORE_A_VERB: ReadonlySet<string> = setOf("to will would should can must may please");
