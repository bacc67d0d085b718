import { FEATURE_GROUPS } from "@medpunct/pipeline";
import type { CrfOptions } from "@medpunct/train";
import type { Values } from "./command.js";

export const CRF_FLAGS = {
  label: { value: "NAME", help: "CRF: from parallel punctuation, one annotator's marks, or 1+, 2+, 3" },
  features: { value: "LIST", help: `CRF: some of ${FEATURE_GROUPS.join(",")}` },
  l1: { value: "N", help: "CRF: L1 weight, which makes the model smaller (default 0)" },
  l2: { value: "N", help: "CRF: L2 weight (default 1)" },
  "min-count": { value: "N", help: "CRF: ignore features seen fewer times (default 1)" },
  prune: { value: "N", help: "CRF: drop weights no larger than this (default 0)" },
} as const;

export function crfOptions({ features, l1, l2, prune, "min-count": minCount }: Values<typeof CRF_FLAGS>): CrfOptions {
  return { groups: features?.split(","), l1, l2, prune, minCount };
}
