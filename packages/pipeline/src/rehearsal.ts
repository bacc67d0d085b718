import { KNOWN_OUTPUTS, type Probabilities, type Tagger, type Token } from "@medpunct/tagger";
import type { Engine } from "./engine.js";
import { createPass } from "./pass.js";

/** Between them, these take the commonest paths through reading and deciding. */
const SAMPLES: readonly string[] = [
  "history the patient is a 54-year-old with no pain",
  "she denies fever chills or cough and there is no rash swelling or tenderness not seen negative for mass none",
  "plan 1 stop aspirin 81 mg p.o. and see dr. lee on may 3 for a ct",
];

/** Gives each word another tag, so that marks, capitals and breaks all come up. */
function inTurn(tokens: readonly Token[]): Probabilities {
  const rowsOf = ({ length: width }: readonly string[]): Float32Array =>
    Float32Array.from({ length: tokens.length * width }, (_, i: number) =>
      i % width === Math.max(0, (Math.floor(i / width) % (2 * width)) - width) ? 0.91 : 0.03,
    );
  return Object.fromEntries(Object.entries(KNOWN_OUTPUTS).map(([name, tags]) => [name, rowsOf(tags)]));
}

const STAND_IN: Tagger = { outputs: KNOWN_OUTPUTS, context: 1, tag: async (sequences) => sequences.map(inTurn) };

/**
 * JavaScript compiles a function when it is first called, which is much of a short report's time. So until `loading`
 * is done, which is mostly another thread's work, samples go through the stages and their results are dropped.
 */
export async function rehearseDuring<T>(loading: Promise<T>, engine: Omit<Engine, "tagger">): Promise<T> {
  const isDone = loading.then((): boolean => true);
  // A pattern is compiled anew, to machine code, on its second use.
  for (const sample of [...SAMPLES, ...SAMPLES]) {
    if (await Promise.race([isDone, new Promise((resolve) => setTimeout(resolve))])) break;
    await createPass({ ...engine, tagger: STAND_IN }, {})(sample, true);
  }
  return loading;
}
