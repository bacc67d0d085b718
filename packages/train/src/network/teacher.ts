import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "@medpunct/files";
import { loadTagger, type Model } from "@medpunct/model";
import { spokenForm } from "@medpunct/normalize";
import {
  alignTags,
  type Backend,
  joinRows,
  KNOWN_OUTPUTS,
  MedpunctError,
  type Probabilities,
  tagAll,
} from "@medpunct/tagger";
import type { TrainingData } from "./training-data.js";

/** Where a run keeps its teacher's labels, in pieces, so that a resumed run does not ask again. */
export const TEACHER_FOLDER: string = "teacher";
const PIECE = 50_000;

/** Gives each source that the recipe wants taught the teacher's probabilities for its words. */
export async function consultTeacher(
  teacher: Model | undefined,
  backend: Backend,
  { streams }: TrainingData,
  folder: string,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  if (!teacher) {
    throw new MedpunctError(
      "BAD_OPTION",
      "The next phase learns from a teacher. Run this again with --resume --teacher MODEL.",
    );
  }
  const tagger = alignTags(await loadTagger(teacher, backend), KNOWN_OUTPUTS);
  const taught = Object.values(streams).map((stream) => ({
    stream,
    size: Math.min(stream.taught ?? 0, stream.rows.length),
  }));
  const total = taught.reduce((sum: number, { size }): number => sum + size, 0);
  let done = 0;
  for (const { stream, size } of taught.filter((source) => source.size > 0)) {
    const pieces: Probabilities[] = [];
    for (let from = 0; from < size; from += PIECE) {
      const words = stream.rows.slice(from, Math.min(size, from + PIECE)).map(({ text }): string => spokenForm(text));
      const key = createHash("sha256")
        .update(JSON.stringify([teacher.manifest.files, words]))
        .digest("hex");
      const path = join(folder, TEACHER_FOLDER, key);
      if (!existsSync(path))
        await writeAtomically(
          path,
          serialize(
            await tagAll(
              tagger,
              words.map((text) => ({ text })),
            ),
          ),
        );
      pieces.push(deserialize(await readFile(path)));
      done += words.length;
      onProgress?.(done, total);
    }
    stream.teacher = Object.fromEntries(
      Object.keys(tagger.outputs).map((name) => [name, joinRows(pieces.map((piece) => piece[name]))]),
    );
  }
  await tagger.dispose?.();
}
