import { type Crf, marginals } from "@medpunct/crf";
import {
  alignTags,
  BREAKS,
  CASES,
  KNOWN_OUTPUTS,
  likeliest,
  MARKS,
  mixRows,
  type Probabilities,
  type Tagger,
  type Token,
} from "@medpunct/tagger";
import { type CrfFeatureSettings, createFeatureExtractor } from "./crf-features.js";

/** A break is judged only where the general model leaves this much room for a mark. */
const LEAST_MARK = 0.002;

/** A probability as a few features that overlap, so that a CRF can draw a smooth curve through little data. */
function stepsOf(name: string, probability: number): string[] {
  const odds = Math.log(probability + 1e-6) - Math.log(1 - probability + 1e-6);
  return [-6, -4.5, -3, -2, -1, 0, 1, 2, 3, 4.5]
    .filter((step: number): boolean => odds > step)
    .map((step: number): string => `${name}>${step}`);
}

/** Words on each side of a break that tell whether the subject changes there. */
const TOPIC = 8;

const topicOf = (side: string, tokens: readonly Token[]): string[] =>
  tokens.filter(({ text }): boolean => text.length > 3).map(({ text }): string => `${side}=${text.slice(0, 6)}`);

/** Makes a function that gives each word its CRF features, with what a general model made of it. */
export function createStackedFeatures(
  settings: CrfFeatureSettings,
): (tokens: readonly Token[], general: Probabilities) => Record<"marks" | "breaks", (i: number) => string[]> {
  const extract = createFeatureExtractor(settings);
  return (tokens, { marks, breaks, case: cases }) => {
    const own = extract(tokens);
    const ofCase = (i: number, ahead: number): string[] =>
      [0.1, 0.5, 0.9]
        .filter((step: number): boolean => (cases?.[(i + ahead) * CASES.length] ?? 1) < step)
        .map((step: number): string => `LOWER${ahead}<${step}`);
    const ofMarks = (i: number): string[] => [
      ...own[i],
      ...[0, 1].flatMap((ahead: number): string[] => [
        `guess word${ahead}=${likeliest(marks, i, MARKS.length)} ${tokens[i + ahead]?.text ?? ""}`,
        ...ofCase(i, ahead),
      ]),
      ...stepsOf("MARK", 1 - marks[i * MARKS.length]),
      ...stepsOf(
        "HEADING",
        Math.max(...[1, 2, 3, 4].map((ahead: number): number => marks[(i + ahead) * MARKS.length + 1] ?? 0)),
      ),
      ...MARKS.slice(1).flatMap((mark: string, k: number) => stepsOf(mark, marks[i * MARKS.length + k + 1])),
    ];
    const ofBreaks = (i: number): string[] => [
      ...ofMarks(i),
      ...topicOf("before", tokens.slice(Math.max(0, i + 1 - TOPIC), i + 1)),
      ...topicOf("after", tokens.slice(i + 1, i + 1 + TOPIC)),
      `opens=${tokens
        .slice(i + 1, i + 4)
        .map(({ text }): string => text)
        .join(" ")}`,
      ...(breaks
        ? [...stepsOf("BREAK", 1 - breaks[i * BREAKS.length]), ...stepsOf("PARAGRAPH", breaks[i * BREAKS.length + 2])]
        : []),
      ...stepsOf("UPPER", cases?.[(i + 1) * CASES.length + 2] ?? 0),
    ];
    return { marks: ofMarks, breaks: ofBreaks };
  };
}

export interface Stack extends CrfFeatureSettings {
  /** The CRF's share of the marks. */
  weight: number;
  /** Multiplies the odds of a break. A missing break and a wrong one cost the same edit, but few reports show few breaks. */
  breakOdds: number;
}

/** A general tagger with one author's ways on top: CRFs whose labels are `MARKS` and `BREAKS`, in that order. */
export function createStackedTagger(
  base: Tagger,
  crfs: Partial<Record<"marks" | "breaks", Crf>>,
  stack: Stack,
): Tagger {
  const general = alignTags(base, KNOWN_OUTPUTS);
  const describe = createStackedFeatures(stack);
  /** Roles would overrule the marks and breaks of the author's own headings and lists. */
  const withoutOverruled = <T>(all: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([output]) => output !== "role" || !(crfs.marks && crfs.breaks)));

  function refine(tokens: readonly Token[], result: Probabilities): Probabilities {
    const features = describe(tokens, result);
    const refined = withoutOverruled(result);
    if (crfs.marks)
      refined.marks = mixRows(
        [
          Float32Array.from(
            marginals(
              crfs.marks,
              tokens.map((_, i: number) => features.marks(i)),
            ),
          ),
          result.marks,
        ],
        [stack.weight, 1 - stack.weight],
      );
    if (!crfs.breaks) return refined;
    refined.breaks =
      result.breaks?.slice() ??
      new Float32Array(tokens.length * BREAKS.length).map((_, k: number) => Number(k % BREAKS.length === 0));
    for (let i = 0; i < tokens.length; i++) {
      if (refined.marks[i * MARKS.length] > 1 - LEAST_MARK) continue;
      const row = Array.from(marginals(crfs.breaks, [features.breaks(i)]), (share: number, tag: number) =>
        tag > 0 ? share * stack.breakOdds : share,
      );
      const total = row.reduce((sum: number, share: number): number => sum + share);
      refined.breaks.set(
        row.map((share: number): number => share / total),
        i * BREAKS.length,
      );
    }
    return refined;
  }

  return {
    ...general,
    outputs: { ...withoutOverruled(general.outputs), ...(crfs.breaks && { breaks: BREAKS }) },
    tag: async (sequences) =>
      (await general.tag(sequences)).map((result: Probabilities, i: number) => refine(sequences[i], result)),
  };
}
