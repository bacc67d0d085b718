import { readFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import { withPath, writeAtomically } from "@medpunct/files";
import type { NetworkTaggerSettings } from "@medpunct/model";
import type { Orthography } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import type { OptimizerState } from "./optimizer.js";
import { RETIRED_OUTPUT, type Recipe } from "./recipe.js";

const FORMAT = "medpunct-checkpoint";
const VERSION = 3;

/** A training run, whole: enough to resume it or to export it. */
export interface Checkpoint {
  recipe: Recipe;
  /** A recurrent network's vocabulary and shape. Version 1 held no other kind, and did not name its tags. */
  settings?: NetworkTaggerSettings;
  /** How its sources are read. Default: as English is. */
  orthography?: Orthography;
  /** Steps taken. */
  step: number;
  state: OptimizerState;
}

/** Node documents its serialisation format as safe to store, and it keeps typed arrays as they are. */
export function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  return writeAtomically(path, serialize({ ...checkpoint, format: FORMAT, version: VERSION }), { mode: 0o600 });
}

/** Versions 1 and 2 could hold weights for an output that is no longer trained. */
function dropRetiredOutput({ recipe, settings, state }: Checkpoint): void {
  recipe.outputs = recipe.outputs.filter((output: string): boolean => output !== RETIRED_OUTPUT);
  for (const outputs of [settings?.shape.outputs, settings?.tags])
    Reflect.deleteProperty(outputs ?? {}, RETIRED_OUTPUT);
  for (const arrays of Object.values(state)) for (const part of ["w", "b"]) delete arrays[`${RETIRED_OUTPUT}.${part}`];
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
    dropRetiredOutput(saved);
    return saved;
  });
}
