import type { Morpheme } from "./morphemes.js";

/** A bunsetsu: a content word with the particles and endings that follow it. */
export type Bunsetsu = readonly Morpheme[];

export const posOf = ({ pos, form }: Morpheme): string => (form ? `${pos}/${form}` : pos);

/** Features for deciding whether each morpheme ends its bunsetsu. */
export function chunkerFeatures(morphemes: readonly Morpheme[]): string[][] {
  const tags = morphemes.map(posOf);
  return morphemes.map((_: Morpheme, i: number): string[] => {
    const word = (offset: number): string => morphemes[i + offset]?.text ?? "";
    const pos = (offset: number): string => tags[i + offset] ?? "";
    return [
      ...[-1, 0, 1, 2].flatMap((offset: number): string[] => [
        `w${offset}=${word(offset)}`,
        `p${offset}=${pos(offset)}`,
      ]),
      `pp=${pos(0)} ${pos(1)}`,
      `ppp-=${pos(-1)} ${pos(0)} ${pos(1)}`,
      `ppp+=${pos(0)} ${pos(1)} ${pos(2)}`,
      `wp=${word(0)} ${pos(1)}`,
      `pw=${pos(0)} ${word(1)}`,
      `ww=${word(0)} ${word(1)}`,
      `ww+=${word(1)} ${word(2)}`,
      `end=${word(0).slice(-1)} ${pos(0)}`,
    ];
  });
}

const isFunctionWord = ({ pos }: Morpheme): boolean => /^(?:助詞|助動詞|記号|動詞-(?:非自立|接尾))/.test(pos);

/** A bunsetsu by its last content word, which others attach to, and its ending, which says what it attaches to. */
function describe(bunsetsu: Bunsetsu | undefined): Record<"head" | "headPos" | "ending" | "tail" | "first", string> {
  if (!bunsetsu) return { head: "", headPos: "", ending: "", tail: "", first: "" };
  const head = bunsetsu.findLast((morpheme: Morpheme): boolean => !isFunctionWord(morpheme)) ?? bunsetsu[0];
  const last = bunsetsu.findLast(({ pos }: Morpheme): boolean => !pos.startsWith("記号")) ?? bunsetsu[0];
  return {
    head: head.text,
    headPos: head.pos,
    ending: `${isFunctionWord(last) ? last.text : ""}:${posOf(last)}`,
    tail: bunsetsu
      .slice(-2)
      .map(({ text }): string => text)
      .join(""),
    first: bunsetsu[0].pos,
  };
}

/** Features for deciding whether each bunsetsu depends on the next one. */
export function dependencyFeatures(chunks: readonly Bunsetsu[]): string[][] {
  const described = [undefined, ...chunks, undefined, undefined].map(describe);
  return chunks.map((_: Bunsetsu, i: number): string[] => {
    const [before, own, next, later] = described.slice(i, i + 4);
    const fields = (name: string, chunk: typeof own): string[] =>
      Object.entries(chunk).map(([key, value]) => `${name}.${key}=${value}`);
    return [
      ...fields("this", own),
      ...fields("next", next),
      // Every clue about the next bunsetsu means something else under each ending.
      ...fields(own.ending, next),
      `before=${before.ending} ${own.ending}`,
      `pair=${own.ending} ${next.headPos} ${next.ending}`,
      `later=${own.ending} ${next.ending} ${later.headPos}`,
      `endings=${own.ending} ${next.ending} ${later.ending}`,
      `kinds=${own.headPos} ${own.ending} ${next.headPos}`,
      `head=${own.head} ${own.ending}`,
    ];
  });
}
