import { createRandom } from "./random.js";

const SIGNS = ["fever", "cough", "nausea", "headache", "dizziness", "fatigue", "rash", "wheezing"];

/** Made-up reports in a fixed house style: no colon after a heading, and a comma before every "and". */
export function makeReports(count) {
  const { pick } = createRandom(5);
  return Array.from({ length: count }, () =>
    [
      `SUBJECTIVE\nShe reports ${pick(SIGNS)}, and ${pick(SIGNS)}. She denies ${pick(SIGNS)}, and ${pick(SIGNS)}.`,
      `PLAN\nStart ZorVex for ${pick(SIGNS)}, and return in ${pick(["two", "three"])} weeks.`,
    ].join("\n\n"),
  );
}
