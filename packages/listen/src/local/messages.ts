import type { ErrorCode, Segment } from "@medpunct/tagger";

/** What the recogniser's process is asked. With no samples, it only loads the model. */
export interface Request {
  samples?: Float32Array;
  prompt?: string;
  language?: string;
}

export type Reply = { segments: Segment[] } | { failure: { code: ErrorCode; message: string } };
