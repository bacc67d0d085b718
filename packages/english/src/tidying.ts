import type { PunctuateOptions, Stages } from "@medpunct/language";
import type { Tidier } from "@medpunct/mend";
import type { HouseStyle } from "@medpunct/model";

/** Live, a term may have been heard as this many words at most. Each one more holds the text back by two. */
const LONGEST_LIVE = 2;

/** Puts the steps of `tidy` round the stages that rewrite. They and their lexicon load when the first words come. */
export function withTidying(rewriting: Stages, { lookAhead }: PunctuateOptions, house?: HouseStyle): Stages {
  let tidier: Tidier;
  const load = async (): Promise<Tidier> =>
    (await import("@medpunct/mend")).createTidier({ terms: house?.terms, longest: lookAhead && LONGEST_LIVE });
  return {
    lookAhead: rewriting.lookAhead,
    stages: [
      async (drafts, atEnd) => {
        tidier ??= await load();
        return tidier.mend(drafts, atEnd);
      },
      ...rewriting.stages,
      (drafts, atEnd) => tidier.doubt(drafts, atEnd),
    ],
    weigh: (drafts, probabilities, count) => tidier.weigh(drafts, probabilities, count),
  };
}
