import { memoize } from "@medpunct/tagger";
import { keyOf, phrasesOf, rowsOf, setOf } from "./lists.js";

/** The endings that mark a generic name, as in the WHO's list of stems. */
const STEM =
  /.{2}(?:[oai]lol|pril|sartan|dipine|statin|prazole?|tidine|azole|cillin|mycin|micin|cycline|oxacin|penem|[aeio]vir|mab|[ia]nib|lisib|ciclib|parib|zomib|platin|taxel|rubicin|tecan|parin|xaban|gatran|grel|grelor|gliptin|gliflozin|glutide|glitazone|formin|semide|tanide|thiazide|actone|renone|[aeo]z[eo]pam|zolam|oxetine|pram|faxine|triptyline|pramine|[aeio]apine|zapine|idone|peridol|triptan|setron|caine|codone|morphone|orphine|fentanil|profen|fenac|coxib|oxicam|[io]sone|olone|sonide|terol|tropium|lukast|tadine|izine|[ao]zosin|ulosin|steride|afil|dronate|racetam|barbital|curonium|thyroxine|prost|zolamide|lutamide|trozole|citabine|phamide|limus|fibrate|azine|idine|onium|gabalin|pentin)$|^(?:ce[fp]h?[a-z]{5,}|gli[a-z]+ide)$/;

const NAMES =
  setOf(`acetaminophen paracetamol aspirin naproxen morphine ketorolac indomethacin codeine dihydrocodeine tramadol
tapentadol fentanyl methadone naloxone naltrexone ketamine propofol etomidate warfarin digoxin amiodarone dronedarone
flecainide propafenone adenosine atropine diltiazem verapamil nitroglycerin nitroglycerine gtn isosorbide mononitrate
dinitrate ivabradine nicorandil epinephrine adrenaline norepinephrine noradrenaline phenylephrine ephedrine dopamine
dobutamine vasopressin indapamide amiloride triamterene metolazone hctz ezetimibe niacin insulin glargine lispro aspart
detemir degludec nph glyburide tirzepatide dextrose glucagon estradiol progesterone oxytocin misoprostol tamoxifen
exemestane methotrexate azathioprine mycophenolate cyclosporine ciclosporin hydroxychloroquine leflunomide allopurinol
colchicine trimethoprim nitrofurantoin linezolid amikacin rifampin rifampicin isoniazid tazobactam clavulanate
salbutamol theophylline guaifenesin diphenhydramine chlorphenamine metoclopramide loperamide senna docusate lactulose
bisacodyl mesalamine sertraline fluvoxamine bupropion trazodone buspirone lithium valproate divalproex lamotrigine
topiramate phenytoin carbamazepine oxcarbazepine lacosamide zonisamide clobazam zolpidem zopiclone melatonin
methylphenidate dexmethylphenidate amphetamine lisdexamfetamine guanfacine donepezil memantine galantamine levodopa
carbidopa pramipexole ropinirole baclofen cyclobenzaprine methocarbamol oxybutynin tolterodine solifenacin mirabegron
etoposide vincristine fluorouracil pemetrexed lenalidomide filgrastim iron ferrous thiamine folic cholecalciferol
saline mannitol protamine alteplase tenecteplase succinate tartrate sulfate sulphate hydrochloride fumarate gluconate
tylenol advil motrin aleve toradol celebrex mobic ultram nucynta opana oxycontin oxynorm dilaudid contin zomorph oramorph
xtampza hysingla coumadin eliquis xarelto pradaxa plavix brilinta lovenox clexane fragmin lasix bumex aldactone toprol
lopressor coreg inderal cardizem procardia adalat norvasc imdur ranexa cozaar diovan zestril lipitor crestor zocor
glucophage glucotrol januvia jardiance farxiga ozempic mounjaro trulicity lantus levemir tresiba toujeo basaglar humalog
novolog novorapid actrapid humulin novolin synthroid decadron medrol solumedrol ancef keflex rocephin zosyn tazocin cipro
levaquin flagyl zithromax macrobid diflucan valtrex zofran reglan phenergan compazine protonix prilosec nexium pepcid
colace miralax benadryl zyrtec claritin mucinex singulair ventolin spiriva flomax detrol ditropan zoloft prozac lexapro
celexa paxil effexor pristiq cymbalta wellbutrin remeron seroquel zyprexa risperdal abilify invega haldol ativan xanax
valium klonopin versed ambien depakote epilim keppra lamictal tegretol dilantin topamax neurontin lyrica adderall ritalin
concerta focalin vyvanse aricept namenda mirapex requip flexeril neulasta taxol herceptin keytruda humira remicade
marcaine pitocin levophed narcan`);

/** `names | strengths`: products of two or three drugs, or whose name holds a number, with the strengths that are made. */
const COMBINATIONS = `
co codamol, solpadol, zapain, kapake | 8/500 15/500 30/500
co dydramol | 10/500 20/500 30/500
percocet, endocet, norco, vicodin, lortab, hydrocodone, oxycodone, oxycodone acetaminophen, hydrocodone acetaminophen, apap | 2.5/325 5/325 7.5/325 10/325 5/300 7.5/300 10/300 5/500 7.5/500 10/500 7.5/750 10/650
ultracet, tramacet | 37.5/325
suboxone, buprenorphine naloxone, zubsolv | 2/0.5 4/1 8/2 12/3 5.7/1.4
targin, targinact, oxycodone naloxone | 5/2.5 10/5 20/10 40/20
augmentin, co amoxiclav, clavulanate, clavulanic acid, amox clav | 250/125 500/125 875/125 125/31 250/62 400/57 1000/200
bactrim, bactrim ds, septra, co trimoxazole, sulfamethoxazole trimethoprim, trimethoprim sulfamethoxazole, tmp smx | 400/80 800/160 80/400 160/800
entresto, sacubitril valsartan | 24/26 49/51 97/103
sinemet, carbidopa levodopa, co careldopa, sinemet cr | 10/100 25/100 25/250 50/200 12.5/50
madopar, co beneldopa, levodopa carbidopa | 50/12.5 100/25 200/50 12.5/50 25/100 50/200 250/25
stalevo | 50/12.5/200 100/25/200 150/37.5/200
janumet, janumet xr, sitagliptin metformin | 50/500 50/850 50/1000 100/1000
synjardy, xigduo, jentadueto, invokamet, glucovance, kombiglyze | 2.5/500 2.5/850 2.5/1000 5/500 5/850 5/1000 10/500 10/1000 12.5/500 12.5/1000 25/1000 50/1000 150/1000
glyxambi | 10/5 25/5
advair, advair diskus, advair hfa, seretide, wixela, fluticasone salmeterol, sirdupla | 100/50 250/50 500/50 45/21 115/21 230/21 125/25 250/25 50/25 25/125 25/250 50/250 50/500
symbicort, budesonide formoterol, duoresp | 80/4.5 160/4.5 320/9 100/6 200/6 400/12
fostair, dulera | 100/6 200/6 100/5 200/5
breo, breo ellipta, relvar, relvar ellipta | 100/25 200/25 92/22 184/22
anoro, anoro ellipta | 62.5/25 55/22
trelegy, trelegy ellipta | 100/62.5/25 200/62.5/25 92/55/22
hctz, hydrochlorothiazide, hyzaar, zestoretic, avalide, hct, co diovan | 10/12.5 20/12.5 20/25 40/12.5 40/25 50/12.5 80/12.5 80/25 100/12.5 100/25 150/12.5 160/12.5 160/25 300/12.5 300/25 320/12.5 320/25 37.5/25 75/50
dyazide, maxzide | 37.5/25 75/50
ziac | 2.5/6.25 5/6.25 10/6.25
co amilofruse | 2.5/20 5/40
co tenidone, tenoretic | 50/12.5 50/25 100/25
lotrel, amlodipine benazepril, azor, caduet, amlodipine olmesartan | 2.5/10 5/10 5/20 5/40 10/10 10/20 10/40 10/80
exforge, amlodipine valsartan | 5/80 5/160 10/160 5/320 10/320
vytorin, inegy, ezetimibe simvastatin | 10/10 10/20 10/40 10/80
aggrenox | 25/200
truvada, descovy | 200/300 200/245 200/25
biktarvy | 50/200/25
paxlovid | 300/100 150/100
malarone | 250/100
lomotil | 2.5/0.025
duoneb, combivent | 0.5/2.5 0.5/3 20/100
loestrin, junel, microgestin | 1/20 1.5/30
humulin, novolin, novolog, novolog mix, humalog, humalog mix, insulin, nph, premix | 70/30 75/25 50/50 30/70
`;

/** The strengths that are made, as "5/325", by the key of each product's name. */
export const STRENGTHS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  rowsOf(COMBINATIONS).flatMap(([names, strengths]) =>
    phrasesOf(names).map((name: string): [string, ReadonlySet<string>] => [keyOf(name), setOf(strengths)]),
  ),
);

/** Whether a lower-case word names a drug. */
export const isDrug: (word: string) => boolean = memoize(
  (word: string): boolean =>
    NAMES.has(word) || STEM.test(word) || (word.length > 3 && STRENGTHS.has(keyOf(word))) || word === "codamol",
);

/** Strengths that are made, or often given, and are not round. */
const ODD_DOSES = new Set([
  81, 88, 112, 137, 162, 324, 0.25, 0.75, 1.25, 2.25, 3.75, 0.125, 0.625, 3.125, 6.25, 3.375, 0.05, 0.025, 0.075, 62.5,
  187.5, 32, 24, 36, 48, 54, 64,
]);

/** Whether a drug could well be ordered in this amount. */
export function isUsualDose(amount: number): boolean {
  if (ODD_DOSES.has(amount)) return true;
  if (amount < 20) return Number(amount.toFixed(1)) === amount;
  return amount < 100 ? amount % 2.5 === 0 : amount % 25 === 0 || amount % (amount < 1000 ? 20 : 100) === 0;
}
