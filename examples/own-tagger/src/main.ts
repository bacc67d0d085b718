import { createPunctuator } from "@medpunct/pipeline";
import type { Probabilities, Tagger, Token } from "@medpunct/tagger";
import { checkTagger } from "@medpunct/tagger/conformance";

/** The probabilities of no mark, a comma and a period before this word. */
function before(next?: Token): number[] {
  if (next?.text === "but") return [0.1, 0.9, 0];
  return next?.text === "she" ? [0.2, 0, 0.8] : [1, 0, 0];
}

const tagger: Tagger = {
  outputs: { marks: ["NONE", "COMMA", "PERIOD"] },
  context: 1,
  tag: async (sequences): Promise<Probabilities[]> =>
    sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap((_, i) => before(tokens[i + 1]))) })),
};

await checkTagger(tagger);
const punctuator = await createPunctuator({ tagger });
console.log((await punctuator.punctuate("she walks daily she sleeps well but wakes early")).text);
