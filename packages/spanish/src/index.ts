import { createNormalizer } from "@medpunct/normalize";
import { ORTHOGRAPHY } from "./orthography.js";

export { ORTHOGRAPHY };

export const { readLabels } = createNormalizer(ORTHOGRAPHY);
