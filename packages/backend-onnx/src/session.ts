import {
  type Backend,
  type GraphSession,
  MedpunctError,
  type Tensor,
  type TensorType,
  type TypedTensor,
} from "@medpunct/tagger";

export interface OnnxOptions {
  /** Threads for one run. Default: the cores available, up to 4; in WebAssembly, 1. */
  threads?: number;
}

export interface RuntimeSession {
  inputMetadata: readonly { name: string; type: TensorType }[];
  run(feeds: Record<string, unknown>): Promise<Record<string, { data: unknown; dims: readonly number[] }>>;
  release(): Promise<void>;
}

/** The part of ONNX Runtime that its native and WebAssembly builds share. */
export interface Runtime {
  Tensor: new (data: TypedTensor["data"], dims: readonly number[]) => unknown;
  InferenceSession: { create(model: Uint8Array, options: object): Promise<RuntimeSession> };
}

const NO_WASM =
  "ONNX Runtime's .wasm file did not load. Under Vite, set optimizeDeps: { exclude: [\"@medpunct/backend-onnx\"] }. Elsewhere, serve the files in this package's dist/runtime and give their folder as wasmPaths. Then reload the page or restart the worker, since the runtime tries only once.";

export async function openSession(
  ort: Runtime,
  runtime: string,
  onnx: Uint8Array,
  options: object,
): Promise<GraphSession> {
  const session = await ort.InferenceSession.create(onnx, { logSeverityLevel: 3, ...options }).catch(
    (error: Error): never => {
      if (/no available backend|initWasm/.test(error.message)) throw new MedpunctError("NO_RUNTIME", NO_WASM);
      throw new MedpunctError(
        "BAD_MODEL",
        `${runtime} cannot load the network (${error.message.split("\n")[0]}). Export it again.`,
      );
    },
  );
  return {
    runtime,
    inputs: Object.fromEntries(session.inputMetadata.map(({ name, type }) => [name, type])),
    async run(inputs): Promise<Record<string, Tensor<Float32Array>>> {
      const feeds = Object.entries(inputs).map(([name, { data, shape }]) => [name, new ort.Tensor(data, shape)]);
      const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
      return Object.fromEntries(
        outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, shape: dims }]),
      );
    },
    dispose: (): Promise<void> => session.release(),
  };
}

/** To ONNX Runtime, one of medpunct's networks is a graph like any other. */
export const backendOf = (loadGraph: (onnx: Uint8Array) => Promise<GraphSession>): Required<Backend> => ({
  loadGraph,
  load: (network) => loadGraph(network.graph ?? network.onnx),
});
