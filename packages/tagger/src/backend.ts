export interface Tensor<Data> {
  data: Data;
  shape: readonly number[];
}

/** The sizes that, with the weights, define a network. */
export interface NetworkShape {
  /** `attention-gru` is the medical paper's network; `bilstm` is the two-layer default. */
  architecture: "attention-gru" | "bilstm";
  /** Rows of the embedding table. */
  vocabulary: number;
  /** Ids per position. Their embeddings are summed. */
  slots: number;
  embedding: number;
  /** Units in each direction of each recurrent layer. */
  hidden: number;
  /** Width of the attention, or of the layer under the outputs of a `bilstm`. */
  head: number;
  /** The number of tags of each output. */
  outputs: Readonly<Record<string, number>>;
}

/** Where a weight tensor's little-endian bytes lie in the ONNX file, so that one file serves all backends. */
export interface WeightEntry {
  name: string;
  shape: readonly number[];
  type: "float32" | "float16";
  offset: number;
}

export interface Network {
  shape: NetworkShape;
  weights: readonly WeightEntry[];
  onnx: Uint8Array;
  /** Where `onnx` holds copies of weights that its graph does not read: the file without them, which is cheaper to get. */
  graph?: Uint8Array;
}

export interface Session {
  /** The runtime in use, such as `onnxruntime-node`. */
  readonly runtime: string;
  /** True if `run` may be called before the last call has ended, and can work while its caller does. */
  readonly overlaps?: boolean;
  /**
   * Takes `tokens` [batch, time, slots] and `lengths` [batch], and returns unnormalised scores
   * [batch, time, tags] for each output. Positions past a length are padding and affect nothing.
   */
  run(inputs: Readonly<Record<string, Tensor<Int32Array>>>): Promise<Record<string, Tensor<Float32Array>>>;
  dispose(): Promise<void>;
}

export type TensorType = "int32" | "int64" | "float32";
export type TypedTensor = Tensor<Int32Array | BigInt64Array | Float32Array>;

/** Runs any ONNX graph: named, typed tensors in, and named scores out. */
export interface GraphSession {
  readonly runtime: string;
  readonly overlaps?: boolean;
  readonly inputs: Readonly<Record<string, TensorType>>;
  run(inputs: Readonly<Record<string, TypedTensor>>): Promise<Record<string, Tensor<Float32Array>>>;
  dispose(): Promise<void>;
}

/** Runs networks. It knows nothing of text. */
export interface Backend {
  load(network: Network): Promise<Session>;
  /** Transformers need this. A backend without it runs only the two recurrent networks. */
  loadGraph?(onnx: Uint8Array): Promise<GraphSession>;
}
