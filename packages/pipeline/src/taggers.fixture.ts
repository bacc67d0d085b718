import { OUTPUTS as FIRST_OUTPUTS, ROLE_TAGS } from "@medpunct/tagger";

const OUTPUTS = { ...FIRST_OUTPUTS, role: ROLE_TAGS };

function taggerOf(choose) {
  const rowsOf = (tokens, output, tags) =>
    Float32Array.from(
      tokens.flatMap((_, i) =>
        tags.map((tag) => (tag === choose(tokens, i, output, tags) ? 0.97 : 0.03 / (tags.length - 1))),
      ),
    );
  return {
    outputs: OUTPUTS,
    context: 2,
    window: 16,
    tag: async (sequences) =>
      sequences.map((tokens) =>
        Object.fromEntries(Object.entries(OUTPUTS).map(([output, tags]) => [output, rowsOf(tokens, output, tags)])),
      ),
  };
}

/** Picks every tag by a hash of the words around, so that any mark, case and break meets any word. */
export const erraticTagger = taggerOf((tokens, i, output, tags) => {
  const key = `${output} ${tokens[i - 1]?.text} ${tokens[i].text} ${tokens[i + 1]?.text} ${tokens.length}`;
  const hash = [...key].reduce((sum, char) => Math.imul(sum ^ char.codePointAt(0), 0x01000193), 7) >>> 8;
  return tags[hash % (tags.length + 1)] ?? tags[0];
});

/** Gives the listed words the listed tags, such as `{ plan: "COLON UPPER" }`. */
export const scriptedTagger = (script) =>
  taggerOf(
    (tokens, i, _, tags) =>
      tags.find((tag) => Object.hasOwn(script, tokens[i].text) && script[tokens[i].text].split(" ").includes(tag)) ??
      tags[0],
  );

/** The same tagger, but for the probabilities that one output gives one word. */
export const withDoubt = (tagger, word, output, probabilities) => ({
  ...tagger,
  async tag(sequences) {
    const row = tagger.outputs[output].map((tag) => probabilities[tag] ?? 0);
    const results = await tagger.tag(sequences);
    for (const [s, tokens] of sequences.entries())
      for (const [i, { text }] of tokens.entries()) if (text === word) results[s][output].set(row, i * row.length);
    return results;
  },
});
