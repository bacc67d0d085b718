import type { Conventions } from "@medpunct/language";

export const HEADINGS: Conventions["headings"] = {
  holder: `physical examination, physical exam, examination, exam, on examination, objective, review of systems, ros,
    mental status examination, mental status exam, mental state examination, neurological examination,
    neurologic examination, findings`,
  system: `general, general appearance, constitutional, vital signs, vitals, heent, head, eyes, ears, nose, throat,
    mouth, ent, neck, chest, lungs, respiratory, pulmonary, heart, cardiac, cardiovascular, cv, breasts, abdomen,
    gastrointestinal, gi, genitourinary, gu, genitalia, pelvic, rectal, back, spine, extremities, musculoskeletal,
    skin, integumentary, neurologic, neurological, neuro, psychiatric, psych, endocrine, hematologic, lymphatic,
    lymph nodes, mental status, cranial nerves, motor, sensory, reflexes, coordination, gait`,
  main: `chief complaint, presenting complaint, cc, hpi, history, history of present illness,
    history of presenting complaint, subjective, past medical history, pmh, past surgical history, family history,
    social history, medications, current medications, allergies, laboratory data, labs, imaging, results,
    investigations, assessment, impression, assessment and plan, impression and plan, plan, recommendations,
    diagnosis, diagnoses, hospital course, discharge diagnosis, discharge medications, discharge instructions,
    instructions, disposition, followup, follow-up, preoperative diagnosis, postoperative diagnosis, procedure,
    anesthesia, indications, complications, technique, comparison, conclusion, summary`,
};
