import type { Conventions } from "@medpunct/language";
import { DEFAULT_ORTHOGRAPHY, isAnyUnit, isFillerSound } from "@medpunct/normalize";
import { dotRuleOf, flaggerFor } from "./abbreviations.js";
import { caseRuleOf, inCase } from "./context-case.js";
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
    order: "stop, hold, withhold, discontinue, cease, omit, continue, start, restart, resume",
    binding: `is, are, was, were, be, been, being, has, have, had, with, to, will, not, and, or, but, the, a, an, of,
      for, on, in, at, as, by, if, that, then, also, show, shows, showed, reveal, reveals, revealed, he, she, i, we,
      they, it, there, should, can, may, please, gram, after, until, when`,
    clause: `i, we, he, she, they, you, it, is, are, was, were, has, had, said, says, states, stated, reports, include,
      includes, included, including, follows, following, show, shows, showed, reveal, reveals, revealed, dear`,
    copula: "is, was, are, were, of",
    interjection:
      "ok, okay, oh, so, well, right, alright, yeah, sorry, good, fine, great, sure, actually, really, now, just",
    greeting: "dear",
    afterFalseClose: "for, to, hope, apologise, apologize",
    conjunction: "and, or",
    subject: "i, we, he, she, it, they, there",
    minor: "of, and, the, for, to, on, in, at, with, or",
    number: "nought, billion",
    unit: isAnyUnit,
    namedUnit: "french",
    species: "diff, flu",
  },
  negatingPairs: "negative for, free of, absence of, evidence of, rule out",
  answers: [
    "yes, no, nil, none, denied",
    "positive, negative",
    "present, absent",
    "stopped, withheld, held, refused, declined, discontinued, continued, given, started, restarted, omitted",
  ],
  samples: SAMPLE_REPORTS,
  headings: HEADINGS,
  closes: `yours sincerely, yours faithfully, yours truly, very truly yours, sincerely yours, sincerely, kind regards,
    kindest regards, with kind regards, best regards, warm regards, best wishes, with best wishes`,
  caseRuleOf,
  inCase,
  dotRuleOf,
  flaggerFor,
};
