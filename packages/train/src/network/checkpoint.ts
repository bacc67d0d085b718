import { readFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import type { NetworkTaggerSettings } from "@medpunct/pipeline";
import { withPath, writeAtomically } from "@medpunct/pipeline/node";
import { MedpunctError } from "@medpunct/tagger";
import type { OptimizerState } from "./optimizer.js";
import type { Recipe } from "./recipe.js";

const FORMAT = "medpunct-checkpoint";
const VERSION = 1;

/** A training run, whole: enough to resume it or to export it. */
export interface Checkpoint {
  recipe: Recipe;
  settings: NetworkTaggerSettings;
  /** Steps taken. */
  step: number;
  state: OptimizerState;
}

/** Node documents its serialisation format as safe to store, and it keeps typed arrays as they are. */
export function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  return writeAtomically(path, serialize({ format: FORMAT, version: VERSION, ...checkpoint }));
}

export function readCheckpoint(path: string): Promise<Checkpoint> {
  return withPath(path, async (): Promise<Checkpoint> => {
    const bytes = await readFile(path);
    let saved: (Checkpoint & { format?: string; version: number }) | undefined;
    try {
      saved = deserialize(bytes);
    } catch {
      // Reported below.
    }
    if (saved?.format !== FORMAT)
      throw new MedpunctError("BAD_MODEL", "This checkpoint is damaged. Delete it and train again.");
    if (saved.version > VERSION)
      throw new MedpunctError("NEWER_FORMAT", "This checkpoint is from a newer version. Upgrade medpunct.");
    // The arrays are views of the file's bytes. tfjs takes only arrays that own their buffers.
    for (const arrays of Object.values(saved.state)) for (const name in arrays) arrays[name] = arrays[name].slice();
    return saved;
  });
}
