import type { Conventions } from "@medpunct/language";
import { DEFAULT_ORTHOGRAPHY, isAnyUnit, isFillerSound } from "@medpunct/normalize";
import { dotRuleOf, flaggerFor } from "./abbreviations.js";
import { caseRuleOf, inCase } from "./context-case.js";
import { isDrug } from "./drugs.js";
import { HEADINGS } from "./headings.js";
import { SAMPLE_REPORTS } from "./samples.js";

export const CONVENTIONS: Conventions = {
  code: "en",
  name: "English",
  orthography: DEFAULT_ORTHOGRAPHY,
  words: {
    filler: isFillerSound,
    negation: /^(?:no|not|non|nor|never|neither|without|cannot|deny|denies|denied|denying|negative|.+n't)$/,
    plainNegation: "negative, denied, denies",
    yes: "yes",
    order: "stop, hold, withhold, discontinue, cease, omit, continue, start, restart, resume",
    stopping: "stop, hold, withhold, discontinue, cease, omit, avoid, off, stopping, holding, discontinuing",
    drug: isDrug,
    route: `oral, iv, i.v, im, intravenous, intramuscular, subcutaneous, subcut, sublingual, topical, inhaled, nebulised,
      nebulized, transdermal, rectal, intranasal`,
    drugHeading: "medication, medications, meds, medicines, drug, drugs, prescription, prescriptions",
    auxiliary: /^(?:is|are|was|were|be|been|being|to|will|would|should|must|please|not|never|cannot|.+n't)$/,
    adverbial:
      /^(?:if|unless|until|till|when|while|pending|due|since|because|given|during|before|after|prior|from|per|secondary|following|owing|over|overnight|through|throughout|despite|today|tonight|tomorrow|yesterday|now|again|still|too|so|which|this|last|next|\w+day|pre-?op\w*|post-?op\w*|\w{3,}(?<!mega|fami|bel|anoma)ly)$/,
    takesParticle:
      "carry, carries, carried, go, goes, going, went, later, now, then, here, there, so, early, move, moving",
    affirming: "present, positive, persists",
    ofFinding: "of, on, to",
    shortened: "approx, cf, tab, tabs, cap, caps, inj, pt, wk, wks, min, max, sp, spp, staph, strep, incl, esp, resp",
    binding: `is, are, was, were, be, been, being, has, have, had, with, to, will, not, and, or, but, the, a, an, of,
      for, on, in, at, as, by, if, that, then, also, show, shows, showed, reveal, reveals, revealed, he, she, i, we,
      they, it, there, should, can, may, please, gram, after, until, when`,
    clause: `i, we, he, she, they, you, it, is, are, was, were, has, had, said, says, states, stated, reports, include,
      includes, included, including, follows, following, show, shows, showed, reveal, reveals, revealed, dear`,
    copula: "is, was, are, were, of",
    interjection:
      "ok, okay, oh, so, well, right, alright, yeah, sorry, good, fine, great, sure, actually, really, now, just",
    greeting: "dear",
    beforeFalseGreeting: "my, our, your, his, her, their, the, a, oh",
    afterGreeting: "re, r.e, regarding, ref, diagnosis, diagnoses, thank, thanks, many, please, this, we",
    identifier: "number, no, nhs, chi, mrn, id, telephone, phone, tel, mobile, cell, fax, pager, bleep",
    subordinator: "although, whilst",
    afterFalseClose: "for, to, hope, apologise, apologize",
    conjunction: "and, or",
    disjunction: "or, nor",
    subject: "i, we, he, she, it, they, there",
    minor: "of, and, the, for, to, on, in, at, with, or",
    number: "nought, billion",
    unit: isAnyUnit,
    namedUnit: "french",
    species: "diff, flu",
  },
  negatingPairs: "negative for, free of, absence of, evidence of, rule out",
  statuses: /^(?:on hold|(?:is|are|was|were|be|been|being|remains?) (?:held|withheld|stopped|discontinued|omitted))$/,
  answers: [
    "yes, no, nil, none, denied",
    "positive, negative",
    "present, absent",
    "stopped, withheld, held, refused, declined, discontinued, continued, given, started, restarted, omitted",
  ],
  samples: SAMPLE_REPORTS,
  headings: HEADINGS,
  greetings: "to whom it may concern",
  closes: `yours sincerely, yours faithfully, yours truly, very truly yours, sincerely yours, sincerely, kind regards,
    kindest regards, with kind regards, best regards, warm regards, best wishes, with best wishes`,
  caseRuleOf,
  inCase,
  dotRuleOf,
  flaggerFor,
};
