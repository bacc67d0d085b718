import type { Style } from "@medpunct/pipeline";
import type { ReducerData } from "@medpunct/reduce";
import type { Probabilities, Tagger, Token } from "@medpunct/tagger";

/** A model's folder beside the page. */
export type ModelName = "model" | "stages-model" | `model/${string}`;

export interface Loaded extends Pick<Tagger, "outputs" | "context" | "window"> {
  name: string;
  language: string;
  style: Style;
  /** Only a model that reads reduced forms has one. */
  reducer?: ReducerData;
}

/** What the page asks of its worker, which only tags. */
export interface Calls {
  load(model: ModelName, token: string): Promise<Loaded>;
  tag(model: ModelName, sequences: readonly (readonly Token[])[]): Promise<Probabilities[]>;
}

export type Failure = "token" | "download" | "runtime";

export type Reply = { id: number; result: unknown } | { id: number; failure: Failure } | { bytes: number };
