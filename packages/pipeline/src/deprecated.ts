import * as model from "@medpunct/model";

/** @deprecated It is a detail of how networks are trained. If you train your own, take it from `@medpunct/model`. */
export const UNKNOWN_ID: number = model.UNKNOWN_ID;

/** @deprecated It is a detail of how networks are trained. If you train your own, take it from `@medpunct/model`. */
export const createDescriber: typeof model.createDescriber = model.createDescriber;

/** @deprecated It is a detail of the model folder. Use `networksOf`, or take it from `@medpunct/model`. */
export const partsOf: typeof model.partsOf = model.partsOf;
