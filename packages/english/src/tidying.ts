import type { PunctuateOptions, Stages } from "@medpunct/language";
import type { Tidier } from "@medpunct/mend";
import type { HouseStyle } from "@medpunct/model";
import type { Tagger } from "@medpunct/tagger";

/** Live, a term may have been heard as this many words at most. Each one more holds the text back by two. */
const LONGEST_LIVE = 2;

/** Puts the steps of `tidy` round the stages that rewrite. They and their lexicon load when the first words come. */
export function withTidying(rewriting: Stages, tagger: Tagger, options: PunctuateOptions, house?: HouseStyle): Stages {
  const capitals = options.case === false ? "none" : tagger.outputs.case ? "all" : "sentences";
  let tidier: Tidier;
  const load = async (): Promise<Tidier> =>
    (await import("@medpunct/mend")).createTidier({
      terms: house?.terms,
      longest: options.lookAhead && LONGEST_LIVE,
      capitals,
    });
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
