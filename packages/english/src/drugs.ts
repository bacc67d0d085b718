/** The stems that generic names end in. */
const STEM =
  /..(?:pril|sartan|olol|alol|ilol|dipine|statin|formin|gliptin|gliflozin|glitazone|glutide|parin|xaban|gatran|grel|grelor|semide|thiazide|lactone|prazole|tidine|setron|cillin|mycin|micin|cycline|floxacin|conazole|idazole|penem|vir|mab|nib|limus|olone|isone|asone|onide|terol|tropium|lukast|profen|oxen|fenac|coxib|oxicam|codone|morphone|adol|caine|azepam|azolam|oxetine|faxine|alopram|triptyline|pramine|apine|idone|peridol|azine|triptan|racetam|dronate|osin|steride|afil|platin|taxel|rubicin|thyroxine|purinol|fibrate|arone|dopa)$|^ce(?:f|ph)(?!al(?:ic|ad|gia|o))./;

/** Common drugs with no such stem, and common brands. */
const NAMES = new Set(
  `acetaminophen advair albuterol aldactone aleve ambien amitriptyline aspirin ativan augmentin azathioprine baclofen
  bactrim brilinta bumetanide bumex bupropion buspirone carbamazepine carbimazole cardizem celebrex chlorthalidone cipro
  clexane clonidine co-amoxiclav co-codamol codeine colchicine coreg coumadin cozaar crestor cyclosporine depakote digoxin
  dilantin dilaudid diltiazem diovan donepezil effexor eliquis entresto eplerenone ezetimibe farxiga fentanyl flagyl flecainide
  flomax gabapentin gliclazide glimepiride glipizide glucophage glyburide hctz humalog humira hydroxychloroquine
  hydroxyzine indapamide insulin isosorbide januvia jardiance keflex keppra ketorolac klonopin lamictal lamotrigine
  lantus lasix leflunomide levaquin lexapro linezolid lipitor lithium lopressor lovenox lyrica melatonin memantine
  methadone methimazole methotrexate metoclopramide metolazone morphine motrin mycophenolate neurontin nexium
  nitrofurantoin nitroglycerin norco norvasc omeprazole ozempic paracetamol percocet phenytoin plaquenil plavix
  potassium pradaxa pregabalin prilosec protonix prozac rocephin salbutamol senna seroquel sertraline sinemet sulfasalazine
  synthroid tamoxifen tegretol theophylline topamax topiramate toprol trazodone trimethoprim tylenol valium valproate
  verapamil vicodin warfarin wellbutrin xanax xarelto zestril zocor zofran zoloft zolpidem zopiclone zosyn zyprexa`.split(
    /\s+/,
  ),
);

/** Whether a lower-case word is likely to name a drug. It guides marks only, and need not know them all. */
export const isDrug = (word: string): boolean => NAMES.has(word) || STEM.test(word);
