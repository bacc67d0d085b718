import { listOf, rowsOf, setOf } from "./lists.js";

/** `class | words`: words that a speaker may say for one another. */
const TABLE = `
side | left right bilateral both unilateral ipsilateral contralateral either
position | upper lower middle mid superior inferior anterior posterior medial lateral proximal distal central peripheral dorsal ventral volar palmar plantar radial ulnar internal external inner outer superficial deep apical basal basilar cranial caudal nasal temporal frontal parietal occipital ascending descending transverse sigmoid anterolateral posterolateral anteromedial posteromedial inferolateral anteroseptal septal cervical thoracic lumbar sacral supine prone
degree | mild moderate severe minimal marked trace trivial slight significant small large tiny big massive mildly moderately severely markedly slightly minimally well poorly high low good poor fair partial complete total
course | acute chronic subacute new old recurrent stable unstable unchanged improved improving worse worsening better increased decreased increasing decreasing reduced raised elevated enlarged larger smaller resolved persistent normal abnormal regular irregular
result | positive negative equivocal present absent intact torn benign malignant reactive nonreactive patent occluded clear involved
stance | no denies denied reports reported endorses admits has have had with without complains describes not never
order | start stop continue discontinue hold increase decrease reduce restart resume begin add give keep admit discharge refer repeat order arrange started stopped continued discontinued held
person | mother father sister brother son daughter wife husband partner aunt uncle grandmother grandfather cousin niece nephew mum mom dad friend
line | maternal paternal
sex | male female man woman boy girl gentleman lady
pronoun | he she they i we it there
article | a an the his her their this some
weekday | monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday tonight
month | january february march april may june july august september october november december
time | second seconds minute minutes hour hours day days week weeks month months year years
part of day | morning afternoon evening night bedtime a.m. p.m. am pm mane nocte
frequency | once twice daily nightly weekly monthly hourly b.i.d. t.i.d. q.i.d. q.d. q.h.s. p.r.n. bid tid qid od bd tds qds prn
route | oral orally iv im intravenous intravenously intramuscular intramuscularly subcutaneous subcutaneously subcut topical topically rectally sublingual p.o. po
form | tablet tablets capsule capsules puff puffs drop drops cream ointment patch
imaging | ct mri pet pet-ct ultrasound x-ray radiograph radiographs mammogram echo echocardiogram cta mra ctpa ecg ekg eeg emg colonoscopy endoscopy gastroscopy sigmoidoscopy
digit | thumb index ring little
body | head neck chest abdomen pelvis back shoulder arm elbow forearm wrist hand finger hip thigh knee leg calf shin ankle foot heel toe eye ear nose lung heart liver spleen kidney ureter bladder pancreas gallbladder stomach duodenum jejunum ileum cecum caecum colon rectum ovary uterus cervix breast prostate testis thyroid adrenal femur tibia fibula humerus radius ulna scaphoid clavicle patella atrium ventricle artery vein axilla groin flank
valve | mitral aortic tricuspid pulmonary pulmonic
phase | systolic diastolic inspiratory expiratory
link | in on at of to from for by under over before after above below
`;

/** The class of each word. */
export const ALTERNATIVES: ReadonlyMap<string, string> = new Map(
  rowsOf(TABLE).flatMap(([name, words]) => listOf(words).map((word: string): [string, string] => [word, name])),
);

/** Words that hold a sentence together, and carry little by themselves. */
export const GRAMMATICAL: ReadonlySet<string> = setOf(
  `a an the his her their this that these those some any he she they i we it there is are was were be been has have had will
  would should can could may do does did in on at of to from for by with without under over before after and or but as if
  which who also then than no not x`,
);

export const NEGATIONS: ReadonlySet<string> = setOf("no not without denies denied never non nil negative");

/** Verbs after which a finding is named. */
export const PREDICATES: ReadonlySet<string> = setOf(
  `shows show showed showing reveals revealed demonstrates demonstrated suggests confirms confirmed contains includes involves
  invades takes taking underwent received developed grew remains appears`,
);

/** Words that open a clause wherever they stand. */
export const SUBJECTS: ReadonlySet<string> = setOf("he she they we i there");
