/** Model-written reports of several kinds. */
export const SAMPLE_REPORTS: readonly string[] = [
  `CHIEF COMPLAINT: Shortness of breath.

HISTORY OF PRESENT ILLNESS: This is a 71-year-old woman with three days of cough, fever, and breathlessness on the stairs. She denies chest pain, palpitations, or leg swelling. Her daughter had a cold last week.

PAST MEDICAL HISTORY: Hypertension, hypothyroidism, and COPD.

ALLERGIES: Penicillin.

PHYSICAL EXAMINATION:
GENERAL: She is alert and in no acute distress.
LUNGS: Crackles at the right base.
HEART: Regular rate and rhythm.
ABDOMEN: Soft, nontender, and nondistended.

IMPRESSION:
1. Right lower lobe pneumonia.
2. Mild dehydration.

PLAN: We will start doxycycline and repeat the film in six weeks. If she is no better by Friday, she will come back.`,
  `PREOPERATIVE DIAGNOSIS: Left inguinal hernia.

POSTOPERATIVE DIAGNOSIS: Left inguinal hernia.

ANESTHESIA: General.

DESCRIPTION OF PROCEDURE: After consent was obtained, the patient was placed in the supine position. The groin was prepped and draped in the usual fashion. An oblique incision was made and carried down to the fascia. The sac was identified, opened, and ligated. A mesh was then sewn in place. The wound was irrigated and closed in layers. He tolerated the procedure well.`,
  `EXAM: CT of the abdomen.

FINDINGS: The liver, spleen, and pancreas are unremarkable. There is a 4 mm stone in the left ureter. No free fluid is seen. The appendix is normal.

IMPRESSION: Left ureteral stone with mild hydronephrosis.`,
  `Thank you for referring this man, who has had pain in his right knee since the spring. It is worse on stairs and does not wake him. On examination, there was a small effusion and a full range of movement. I have arranged physiotherapy and will see him again in three months.`,
];
