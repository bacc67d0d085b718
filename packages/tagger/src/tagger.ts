/** A word as a tagger sees it. */
export interface Token {
  /** Lower case, with no marks and no final dot. */
  text: string;
  /** Seconds of silence after the word, where known. */
  pause?: number;
  /** What a language's analyser adds, such as a part of speech. */
  features?: Readonly<Record<string, string>>;
}

/** For each output, one probability for each tag of each word: word `i`'s tag `t` is at `i * tags.length + t`. */
export type Probabilities = Record<string, Float32Array>;

/** Networks, CRFs and their combinations are all taggers. So is any model that you plug in. */
export interface Tagger {
  /** The tags of each output. `marks` is required, includes `NONE`, and may name any row of `MARK_TABLE`. */
  readonly outputs: Readonly<Record<string, readonly string[]>>;
  /** Words needed on each side of a word to tag it well. */
  readonly context: number;
  /** The longest sequence to give it, context included. Default 256. */
  readonly window?: number;
  /** True if `tag` may be called before the last call has ended, and can work while its caller does. */
  readonly overlaps?: boolean;
  /** Tags each sequence on its own: a result never depends on what else is in the batch. */
  tag(sequences: readonly (readonly Token[])[]): Promise<Probabilities[]>;
  /** Frees native memory. */
  dispose?(): Promise<void>;
}
