import type { Backend, Network, Session, Tensor } from "./backend.js";
import { MedpunctError } from "./errors.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";
import { KNOWN_OUTPUTS } from "./tags.js";

const TOLERANCE = 1e-4;

type Check = (holds: unknown, rule: string) => void;

function checker(subject: string): Check {
  return (holds: unknown, rule: string): void => {
    if (!holds) throw new MedpunctError("BAD_TAGGER", `This ${subject} breaks the contract: ${rule}.`);
  };
}

const isClose = (a: ArrayLike<number>, b: ArrayLike<number>, tolerance: number): boolean =>
  a.length === b.length &&
  Array.from(a).every((value: number, i: number): boolean => Math.abs(value - b[i]) <= tolerance);

function checkRows(check: Check, tagger: Tagger, result: Probabilities, words: number): void {
  for (const [output, { length: width }] of Object.entries(tagger.outputs)) {
    const rows = result?.[output];
    check(
      rows instanceof Float32Array && rows.length === words * width,
      `"${output}" must be a Float32Array with a value for each tag of each word`,
    );
    for (let at = 0; at < rows.length; at += width) {
      const row = rows.subarray(at, at + width);
      const total = row.reduce((sum: number, share: number): number => sum + share, 0);
      check(
        row.every((share: number): boolean => share >= 0) && Math.abs(total - 1) < 1e-3,
        `each word's "${output}" probabilities must add up to 1`,
      );
    }
  }
}

/** Throws, naming the rule, unless the tagger keeps the `Tagger` contract. It needs no test framework. */
export async function checkTagger(tagger: Tagger): Promise<void> {
  const check = checker("tagger");
  check(tagger.outputs?.marks?.includes("NONE"), 'it must declare a "marks" output with a NONE tag');
  for (const [output, tags] of Object.entries(tagger.outputs)) {
    check(new Set(tags).size === tags.length, `the tags of "${output}" must differ from each other`);
    check(
      tags.every((tag: string): boolean => KNOWN_OUTPUTS[output]?.includes(tag) ?? true),
      `the tags of "${output}" must be among ${KNOWN_OUTPUTS[output]}`,
    );
  }
  check(Number.isInteger(tagger.context) && tagger.context >= 0, "its context must be a whole number");
  check(
    (tagger.window ?? Number.POSITIVE_INFINITY) >= 2 * tagger.context + 2,
    "its window must exceed twice its context by 2",
  );

  const words = "plan the wound is clean and dry continue 0.5 mg b.i.d constructor naïve 🙂 痛み".split(" ");
  const sequenceOf = (length: number, timed: boolean): Token[] =>
    Array.from(
      { length },
      (_, i): Token => ({ text: words[(i + length) % words.length], ...(timed && { pause: (i % 3) / 4 }) }),
    );
  const sequences = [
    sequenceOf(9, false),
    [],
    sequenceOf(1, false),
    sequenceOf(Math.min(tagger.window ?? 256, 256), true),
    [{ text: "" }],
  ];
  const given = JSON.stringify(sequences);
  check((await tagger.tag([]))?.length === 0, "an empty batch must give an empty list");
  const together = await tagger.tag(sequences);
  check(together?.length === sequences.length, "it must give one result for each sequence");
  check(JSON.stringify(sequences) === given, "it must not change its input");
  for (const [i, sequence] of sequences.entries()) checkRows(check, tagger, together[i], sequence.length);
  const copies = structuredClone(together);
  for (const [i, sequence] of sequences.entries()) {
    const [alone] = await tagger.tag([sequence]);
    for (const output in tagger.outputs) {
      check(
        isClose(alone[output], copies[i][output], TOLERANCE),
        "a result must not depend on the rest of the batch, or on earlier calls",
      );
    }
  }
  for (const output in tagger.outputs) {
    check(
      together.every((result, i): boolean => isClose(result[output], copies[i][output], 0)),
      "a later call must not overwrite an earlier result",
    );
  }
}

/** Each sequence's scores, less its padding, with all outputs run together. */
async function scoresOf(
  session: Session,
  { shape }: Network,
  lengths: readonly number[],
  padding: number,
  check: Check,
): Promise<number[][]> {
  const { slots, vocabulary } = shape;
  const time = Math.max(...lengths);
  const data = new Int32Array(lengths.length * time * slots).map((_, i): number => {
    const [length, at] = [lengths[Math.floor(i / (time * slots))], i % (time * slots)];
    return at < length * slots ? (at * 31 + length * 7) % vocabulary : padding;
  });
  const results = await session.run({
    tokens: { data, shape: [lengths.length, time, slots] },
    lengths: { data: Int32Array.from(lengths), shape: [lengths.length] },
  });
  return lengths.map((length: number, row: number): number[] =>
    Object.entries(shape.outputs).flatMap(([output, tags]): number[] => {
      const scores: Tensor<Float32Array> | undefined = results[output];
      const fits =
        scores?.shape.join() === [lengths.length, time, tags].join() &&
        scores.data.length === lengths.length * time * tags;
      check(fits, `"${output}" must have the shape [batch, time, tags]`);
      return [...scores.data.subarray(row * time * tags, (row * time + length) * tags)];
    }),
  );
}

/** Throws unless the backend runs this network as the `Backend` contract says, and as `reference` does if one is given. */
export async function checkBackend(backend: Backend, network: Network, reference?: Backend): Promise<void> {
  const check = checker("backend");
  const lengths = [7, 1, 20];
  const session = await backend.load(network);
  try {
    check(typeof session.runtime === "string" && session.runtime, "a session must name its runtime");
    const together = await scoresOf(session, network, lengths, 0, check);
    check(
      together.flat().every(Number.isFinite) && new Set(together.flat()).size > 20,
      "scores must be finite, and must follow the input",
    );
    const repadded = await scoresOf(session, network, lengths, network.shape.vocabulary - 1, check);
    check(isClose(repadded.flat(), together.flat(), TOLERANCE), "padding must affect nothing");
    for (const [row, length] of lengths.entries()) {
      const [alone] = await scoresOf(session, network, [length], 0, check);
      check(isClose(alone, together[row], 10 * TOLERANCE), "a result must not depend on the rest of the batch");
    }
    const other = await reference?.load(network);
    if (!other) return;
    const expected = await scoresOf(other, network, lengths, 0, check).finally(() => other.dispose());
    check(isClose(together.flat(), expected.flat(), 10 * TOLERANCE), "scores must match the reference backend's");
  } finally {
    await session.dispose();
  }
}
