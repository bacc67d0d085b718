import { keyOf, listOf } from "./lists.js";
import { PROPER_NAMES } from "./proper-names.js";

/**
 * Names whose case, digits or signs are fixed, as they are written. `_` is a space. Each is found however its letters
 * were spelled or run together, so "p h q nine" and "phq 9" are both PHQ-9.
 */
const NAMES = `
PHQ-9 PHQ-2 GAD-7 GAD-2 PCL-5 DSM-5 ICD-10 ICD-11 ICD-9 AUDIT-C CIWA-Ar C-SSRS Y-BOCS HAM-D HAM-A MADRS MoCA Mini-Cog
ACE-III CORE-10 EQ-5D SF-36 SF-12 DAS28 CURB-65 CRB-65 NEWS2 qSOFA ABCD2 CHADS2 CHA2DS2-VASc CHADS-VASc CHADS2-VASc HAS-BLED QRISK
QRISK2 QRISK3 MELD-Na FIB-4 Child-Pugh STOP-BANG SNOT-22 IIEF-5 mRS mMRC ECOG PASI BASDAI TIMI TICI FIGO NIHSS 4AT 6MWT
BI-RADS PI-RADS LI-RADS TI-RADS O-RADS CAD-RADS Lung-RADS C-RADS VI-RADS NI-RADS PET-CT SPECT-CT SUVmax FLAIR T1 T2
Tc-99m I-131 I-123 F-18 Ga-68 Lu-177 Y-90 Ra-223 In-111 2D 3D 4D DEXA
HER2 HER2/neu Ki-67 MIB-1 PD-L1 PD-1 CTLA-4 BRCA1 BRCA2 BRCA PALB2 CHEK2 TP53 p53 p16 p40 p57 p63 p120 PIK3CA KRAS NRAS
BRAF V600E G12C G12D T790M L858R ROS1 NTRK IDH1 IDH2 1p/19q JAK2 V617F FLT3 NPM1 BCR-ABL BCL2 BCL6 c-MYC c-KIT MLH1 MSH2
MSH6 PMS2 MSI-H dMMR pMMR CDK4/6 FGFR2 FGFR3 CK5/6 CK7 CK20 CK19 CK8/18 AE1/AE3 CAM5.2 CDX2 TTF-1 PAX8 PAX5 GATA3 SOX10
SOX11 WT1 S100 HMB-45 Melan-A MART-1 DOG1 NKX3.1 SATB2 MUM1 D2-40 AMACR CD1a CD2 CD3 CD4 CD5 CD7 CD8 CD10 CD15 CD19 CD20
CD23 CD30 CD31 CD33 CD34 CD38 CD45 CD56 CD68 CD79a CD99 CD117 CD138 CIN1 CIN2 CIN3 H&E CA-125 CA_19-9 CA_15-3 CA_27-29
5-FU 5-ASA 6-MP 5-HT3 5-HIAA R-CHOP FOLFOX FOLFIRI FOLFIRINOX CAPOX CAR-T
A1c HbA1c eGFR hCG NT-proBNP proBNP hs-CRP CK-MB aPTT pH IgA IgE IgG IgG4 IgM dsDNA anti-CCP anti-TPO anti-Xa p-ANCA
c-ANCA tTG HLA-B27 G6PD IGF-1 IL-6 IL-2 IL-17 C3 C4 T3 T4 B1 B6 B12 D3 HBsAg HBeAg HIV-1 HIV-2 HSV-1 HSV-2 HHV-8
H1N1 COVID-19 SARS-CoV-2 mRNA PAPP-A RhD D-dimer O2 CO2 H2O N2O HCO3 PO4 SpO2 SaO2 SvO2 ScvO2 FiO2 PaO2 PaCO2 pCO2 pO2
EtCO2 VO2 FEV1 FEV1/FVC V/Q CPAP BiPAP ECMO QTc aVR aVL aVF V1 V2 V3 V4 V5 V6 S1 S2 S3 S4 NSTEMI STEMI TAPSE TAVR TAVI
HFrEF HFpEF CRT-D CRT-P iFR OM1 OM2 SGLT2 GLP-1 DPP-4 P2Y12 COX-2 T1DM T2DM D5W D10W D5 D10 D50 KCl NaCl MS_Contin
U-100 U-500 NovoMix_30 Humulin_M3 Humalog_Mix25 Humalog_Mix50 Adcal-D3 omega-3 co-codamol co-amoxiclav co-dydramol
co-trimoxazole co-careldopa co-beneldopa co-amilofruse Tdap DTaP PCV13 PCV20 PPSV23 logMAR LASIK PCIOL ACIOL anti-VEGF
PACU NICU PICU MICU SICU PICC CABG PA-C PhD K-wire cat_scratch C-section C-spine T-spine L-spine C-arm UTIs LFTs TFTs PFTs PVCs PACs DTRs ADLs NSAIDs SSRIs RBCs WBCs SCDs FL U&Es A&E OB/GYN od bd tds qds
DSM-IV DSM-IV-TR WAIS-III WAIS-IV WMS-III WMS-IV CVLT-II BDI-II MMPI-2 II-XII G-CSF 5-fluorouracil i-STAT
G-tube J-tube NG_tube OG_tube NJ_tube GJ_tube PEG_tube
technetium-99m yttrium-90 iodine-123 iodine-125 iodine-131 I-125 indium-111 gallium-67 gallium-68 thallium-201 xenon-133
fluorine-18 iridium-192 palladium-103 cesium-137 lutetium-177 radium-223
`;

/**
 * Names that are said just as ordinary words are, with the words of which one must stand near: "her two sisters"
 * against "her two positive".
 */
export const NEEDS_NEARBY: ReadonlyMap<string, RegExp> = new Map([
  [
    "HER2",
    /^(?:positive|negative|equivocal|neu|low|amplif\w+|\w*express\w+|status|score|plus|fish|ihc|[ep]r|pr|receptors?|targeted|directed|enriched|pending|testing|immuno\w+|carcinoma|estrogen|oestrogen|progesterone|anti)$/,
  ],
  ["NEWS2", /^(?:score[ds]?|scoring|is|was|of)$/],
  ["CORE-10", /^(?:score[ds]?|questionnaire)$/],
  ["ACE-III", /^(?:score[ds]?|out|cognitive)$/],
  ["DOG1", /^(?:positive|negative|stain\w*|kit)$/],
  ["MUM1", /^(?:positive|negative|stain\w*)$/],
  ["In-111", /^(?:scan|labell?ed|octreo\w+)$/],
  ["4AT", /^(?:score[ds]?|delirium)$/],
  ["HAS-BLED", /^(?:score[ds]?|vasc|is|of)$/],
  ["mRS", /^(?:score[ds]?|stroke|rankin|nihss|baseline|premorbid)$/],
  ["FLAIR", /^(?:signal|hyperintens\w+|sequences?|images|imaging|weighted|axial|t[12]?)$/],
  ["od", /^(?:(?:milli|micro)?grams?|mg|mcg|tablets?|capsules?)$/],
  ...["D5", "D10", "D50"].map((name: string): [string, RegExp] => [
    name,
    /^(?:amps?|given|gave|water|infusion|drip|bolus|push|saline|half|hypoglyc\w+|glucose|fluids)$/,
  ]),
  ["i-STAT", /^(?:show\w+|reveal\w+|labs?|panel|troponin|creatinine|lactate|gas|results?|an|on|by)$/],
  ["CAR-T", /^(?:cells?|therapy|infusion)$/],
]);

/** Names that give way to another with the same letters, when one of these words stands near. */
export const YIELDS_NEAR: ReadonlyMap<string, RegExp> = new Map([
  ["eGFR", /^(?:mutat\w+|mutant|positive|negative|exon|inhibitors?|wild|amplif\w+|alk|kras|anti|\w*expression|tki)$/],
]);

/** By key. */
export const NOTATION: ReadonlyMap<string, string> = new Map(
  listOf(NAMES + PROPER_NAMES).map((name: string): [string, string] => [keyOf(name), name.replaceAll("_", " ")]),
);
