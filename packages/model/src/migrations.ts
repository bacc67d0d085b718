import { mapParts, type TaggerSpec } from "./spec.js";
import { unnamedTags } from "./unstated.js";

/** A tagger of any version as the current one stores it: each network names its tags. */
export const withDefaults = (tagger: TaggerSpec): TaggerSpec =>
  mapParts(tagger, (part) =>
    part.kind === "network" ? { ...part, tags: part.tags ?? unnamedTags(part.shape.outputs) } : part,
  );
